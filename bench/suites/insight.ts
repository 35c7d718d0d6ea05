import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codingTools } from '@kerf/coding-tools';
import { callerCheck, type Profile, type References } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { KERF_PATH } from '@kerf/testing';
import { languageService } from '../../packages/insight/accuracy/language-service.ts';
import { type Corpus, makeCorpus } from '../corpus.ts';
import { type Contender, contender, race, report, scale } from '../measure.ts';
import { runTool } from '../run-tool.ts';

// `--scale 12.5` gives 100,000 files.
const NAME = 'xylotomous';
const HOME = 'planted/home.ts';
const CALLERS = 20;

const filler = (index: number): string =>
  `export function step${index}(input: number): number {\n  const offset = ${index}.5;\n  return input + offset;\n}\n\n`;
const HOME_TEXT = `${Array.from({ length: 100 }, (_, index) => filler(index)).join('')}export function ${NAME}(one: number) {}\n`;

/** Adds a symbol whose uses are known, at the end of real files. */
async function plant({ root, files }: Corpus): Promise<void> {
  mkdirSync(join(root, 'planted'));
  writeFileSync(join(root, HOME), HOME_TEXT);
  const modules = files.filter((path) => /(?<!\.d)\.m?[jt]s$/.test(path));
  for (let index = 0; index < CALLERS; index++) {
    const path = modules[Math.floor((index * modules.length) / CALLERS)] as string;
    const use = `\nimport { ${NAME} } from '${'../'.repeat(path.split('/').length - 1)}planted/home.js';\n${NAME}(1);\n`;
    writeFileSync(join(root, path), use, { flag: 'a' });
  }
  // The times of a file that has only just changed are not trusted.
  await setTimeout(2100);
}

const checkReferences = ({ references }: References): void =>
  assert.equal(references.filter(({ match }) => match === 'exact').length, 2 * CALLERS);
const checkProfile = ({ imports }: Profile): void =>
  assert.equal(Object.values(imports).filter((paths) => paths.includes(HOME)).length, CALLERS);

function editing(workspace: Workspace, checked: boolean, from: string, to: string, findings = 0): Contender {
  const { edit_file } = codingTools(workspace, checked ? { afterEdit: callerCheck() } : {});
  const file = join(workspace.root, HOME);
  return contender({
    run: () => runTool(edit_file, { path: HOME, oldString: from, newString: to }),
    check(result) {
      assert.equal(result.findings?.length ?? 0, findings);
      assert.equal(readFileSync(file, 'utf8'), HOME_TEXT.replace(from, to));
      writeFileSync(file, HOME_TEXT);
    },
  });
}

using corpus = makeCorpus(Math.round(8000 * scale));
await plant(corpus);
await using workspace = await openLocalWorkspace(corpus.root);
const size = `${corpus.files.length} files (${Math.round(corpus.bytes / 1e6)} MB)`;
const rounds = scale > 1 ? 3 : 7;
const cacheDirectory = join(workspace.scratch, 'cache');
const ripgrep = contender({
  run: () => promisify(execFile)(workspace.ripgrepPath ?? 'rg', ['-l', NAME, '.'], { cwd: corpus.root }),
  check: ({ stdout }) => assert.equal(stdout.trim().split('\n').length, CALLERS + 1),
});

const cached = { run: () => openProject(workspace, { cacheDirectory }).profile(), check: checkProfile };
const profiles = await race(
  {
    ripgrep,
    'profile, no cache': contender({ run: () => openProject(workspace).profile(), check: checkProfile }),
    'profile, from the cache': contender(cached),
  },
  { rounds },
);
report(`The profile and import graph of ${size} (targets: 20 and 4)`, profiles, { baseline: 'ripgrep' });

const touch = (): void => writeFileSync(join(corpus.root, 'planted/new.ts'), `// ${performance.now()}`);
const changed = await race({ ripgrep, profile: contender({ ...cached, prepare: touch }) }, { rounds });
report('The same from the cache, with one file just changed', changed, { baseline: 'ripgrep' });

const references = contender({
  run: () => openProject(workspace).references({ name: NAME }),
  check: checkReferences,
});
const signature = [`${NAME}(one: number)`, `${NAME}(one: number, two: number)`] as const;
const questions = await race(
  {
    ripgrep,
    'references, nothing kept': references,
    'edit of a signature': editing(workspace, true, ...signature, CALLERS),
  },
  { rounds: 3 * rounds },
);
report(`References and the caller check (targets: 5 and 2)`, questions, { baseline: 'ripgrep' });

const line = ['offset = 50.5', 'offset = 51.5'] as const;
const edits = await race(
  {
    'edit, unchecked': editing(workspace, false, ...line),
    'edit, checked': editing(workspace, true, ...line),
  },
  { rounds: 500, warmUp: 100 },
);
report('An edit that changes no signature, in 500 lines', edits, { baseline: 'edit, unchecked' });

const env = { PATH: process.env.PATH, HOME: workspace.scratch, TMPDIR: workspace.scratch };
const node = (argv: string[]): string =>
  execFileSync(process.execPath, argv, {
    cwd: import.meta.dirname,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });

function inNewProcess(question: string): { answer: unknown; megabytes: number } {
  const code = `
    import { openProject } from '@kerf/insight/project';
    import { openLocalWorkspace } from '@kerf/sandbox-local';
    await using workspace = await openLocalWorkspace(process.argv[1]);
    const answer = await openProject(workspace, { cacheDirectory: workspace.scratch }).${question};
    const megabytes = process.resourceUsage().maxRSS >> 10;
    console.log(JSON.stringify({ answer, megabytes }));`;
  return JSON.parse(node(['--input-type=module', '--eval', code, corpus.root]));
}

const fresh = await race(
  {
    ripgrep,
    'Node and zod alone': contender({
      run: () =>
        node(['--input-type=module', '--eval', "import { z } from 'zod'; console.log(z.int().parse(1));"]),
      check: (text) => assert.equal(text, '1\n'),
    }),
    'kerf refs': contender({
      run: () => JSON.parse(node([KERF_PATH, 'refs', NAME, '--json', '--dir', corpus.root])),
      check: checkReferences,
    }),
    'the library': contender({
      run: () => inNewProcess(`references({ name: '${NAME}' })`).answer as References,
      check: checkReferences,
    }),
  },
  { rounds: 2 * rounds },
);
report('References in a new process, from its start to its end (target: 5)', fresh, { baseline: 'ripgrep' });

console.log('\nPeak memory in a new process (target: 1 GB at 100,000 files)');
for (const question of ['profile()', `references({ name: '${NAME}' })`, `impact({ name: '${NAME}' })`])
  console.log(`  ${question.replace(/\(.*/, '').padEnd(28)} ${inNewProcess(question).megabytes} MB`);

using small = makeCorpus(200);
await plant(small);
await using smallWorkspace = await openLocalWorkspace(small.root);
const project = openProject(smallWorkspace);
const warm = contender({ run: () => project.references({ name: NAME }), check: checkReferences });
report('References in 200 files (target: 50 ms)', await race({ warm }, { rounds: 51 }), { baseline: 'warm' });

// Last, as its heap slows every later fork. Past this size the compiler runs out of memory.
if (scale <= 1) {
  const service = contender({
    run: () =>
      languageService(corpus.root, [HOME, ...corpus.files]).getReferencesAtPosition(
        join(corpus.root, HOME),
        HOME_TEXT.indexOf(NAME),
      ),
    check: (found) => assert.equal(found?.length, 2 * CALLERS + 1),
  });
  const results = await race(
    { references, 'TypeScript language service': service },
    { rounds: 1, warmUp: 0 },
  );
  report('References from a cold start (target: 10)', results, { baseline: 'references' });
}
