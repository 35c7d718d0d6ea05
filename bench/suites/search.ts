import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codingTools } from '@kerf/coding-tools';
import { trackChanges } from '@kerf/sandbox/changes';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { makeCorpus } from '../corpus.ts';
import { contender, race, report, scale } from '../measure.ts';
import { runTool } from '../run-tool.ts';

const RARE = 'xylotomous';

using corpus = makeCorpus(10_000 * scale);
await using workspace = await openLocalWorkspace(corpus.root, { confine: true });
const tools = codingTools(workspace);
const target = corpus.files.at(-1) ?? '';
appendFileSync(join(corpus.root, target), `\n// ${RARE}\n`);

const run = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args, { cwd: corpus.root, maxBuffer: 2 ** 28 })).stdout;
const grep = (pattern: string, count: number): ReturnType<typeof contender> =>
  contender({
    run: () => runTool(tools.grep, { pattern }),
    check: ({ matches }) => assert.equal(matches.length, count),
  });

const searches = await race(
  {
    'bare ripgrep, rare word': contender({
      run: () => run(workspace.ripgrepPath ?? 'rg', '--hidden', '--glob=!.git', '--line-number', RARE, '.'),
      check: (output) => assert.ok(output.includes(target)),
    }),
    'grep, rare word': grep(RARE, 1),
    'grep, common word': grep('function', 100),
  },
  { rounds: 21 },
);
report(`Searching ${corpus.files.length} files`, searches, { baseline: 'bare ripgrep, rare word' });

const listings = await race(
  {
    'git ls-files': contender({
      run: () => run('git', 'ls-files', '--cached', '--others', '--exclude-standard'),
      check: (output) => assert.ok(output.includes(target)),
    }),
    list_files: contender({
      run: () => runTool(tools.list_files, {}),
      check: ({ files }) => assert.deepEqual(files, corpus.files.toSorted().slice(0, 1000)),
    }),
  },
  { rounds: 11 },
);
report('Listing them', listings, { baseline: 'git ls-files' });

// The command records changes from outside the sandbox too.
await using host = await openLocalWorkspace(corpus.root);
let stores = 0;
const turn = (directory: () => string): ReturnType<typeof contender> =>
  contender({
    async run() {
      await using tracker = trackChanges(host, { directory: join(host.scratch, directory()) });
      const end = await tracker.beforeWrite();
      appendFileSync(join(corpus.root, target), '// more\n');
      await end();
      return await tracker.finish();
    },
    check: ({ files }) => assert.deepEqual(files, [{ path: target, change: 'modified' }]),
  });
const snapshots = await race(
  {
    'git status': contender({
      run: () => run('git', 'status', '--porcelain'),
      check: (output) => assert.ok(output.includes(target)),
    }),
    'first turn in a folder': turn(() => `new-${++stores}`),
    'later turn': turn(() => 'kept'),
  },
  { rounds: 3 },
);
report("A turn's two snapshots and its diff", snapshots, { baseline: 'git status' });
