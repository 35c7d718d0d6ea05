import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageServers } from '@kerf/language-servers';
import { shuffled } from '../../insight/accuracy/shuffled.ts';
import { openCopy, share, trialArguments } from '../../insight/accuracy/trial.ts';
import { MUTATIONS, type Mutation } from './mutations.ts';

/** The default wait of an edit. */
const WAIT_MS = 1000;
/** How long the model's next step is taken to last. */
const STEP_MS = 3000;

const { values, positionals } = trialArguments();
const [folder, language = '', part = '', command] = positionals;
const [mutations, count] = [MUTATIONS[language], Number(values.samples)];
if (!folder || !mutations || !command || !(count > 0)) {
  console.error(
    'Usage: node against-edits.ts FOLDER typescript|python|go PART COMMAND [--samples 200] [--seed 1] [--verbose]',
  );
  process.exit(2);
}

const { root, workspace, project } = await openCopy(folder, false);
const servers = languageServers({ waitMs: 600_000, onNotice: console.error });
const sources = (await project.profile()).files
  .filter(
    ({ kind, path }) =>
      kind === 'source' &&
      path.endsWith(mutations.extension) &&
      (part === '.' || path.startsWith(`${part}/`)),
  )
  .map(({ path }) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

const compilerTimes: number[] = [];
/** The number of lines in which the project's own compiler names a place. */
function compilerErrors(): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(command as string, { cwd: root, shell: true, encoding: 'utf8' });
  compilerTimes.push(performance.now() - start);
  return (stdout + stderr).split('\n').filter((line) => /\.\w+[:(]\d+/.test(line)).length;
}

interface Edit {
  title: string;
  path: string;
  before: string;
  after: string;
}

/** One of each kind in turn, each at a seeded place. */
function* editsOf(kinds: readonly Mutation[]): Generator<Edit> {
  const places = kinds.map(([name, pattern]) =>
    shuffled(
      sources.flatMap(({ path, text }, file) =>
        text.split('\n').flatMap((line, row) => (pattern.test(line) ? [{ path, file, row }] : [])),
      ),
      values.seed + name,
    ),
  );
  while (places.some(({ length }) => length > 0)) {
    for (const [index, [name, pattern, replacement]] of kinds.entries()) {
      const place = places[index]?.shift();
      if (!place) continue;
      const { path, text: before } = sources[place.file] as (typeof sources)[number];
      const lines = before
        .split('\n')
        .map((line, row) => (row === place.row ? line.replace(pattern, replacement) : line));
      yield { title: `${name} at ${path}:${place.row + 1}`, path, before, after: lines.join('\n') };
    }
  }
}

async function apply(path: string, before: string, after: string): Promise<{ first?: string; ms: number }> {
  writeFileSync(join(root, path), after);
  const start = performance.now();
  const [finding] = await servers.typeCheck({ workspace, path, before, after });
  return {
    first: finding && `${finding.path}:${finding.line} ${finding.message}`,
    ms: performance.now() - start,
  };
}

const oldErrors = compilerErrors();
const [{ path: firstPath = '', text: firstText = '' } = {}] = sources;
console.log(`The compiler names ${oldErrors} places to begin with`);
console.log(
  `The server's first check took ${Math.round((await apply(firstPath, firstText, firstText)).ms)} ms`,
);

/** The compiler is asked only where Kerf's answer is not the one expected. An edit of the other sort is not counted. */
async function sample(
  kinds: readonly Mutation[],
  breaks: boolean,
): Promise<{ isReported: boolean; ms: number }[]> {
  const results: { isReported: boolean; ms: number }[] = [];
  for (const { title, path, before, after } of editsOf(kinds)) {
    if (results.length === count) break;
    const { first, ms } = await apply(path, before, after);
    const isExpected = (first !== undefined) === breaks;
    const counts = isExpected || compilerErrors() > oldErrors === breaks;
    if (counts) results.push({ isReported: first !== undefined, ms });
    if (values.verbose || (counts && !isExpected))
      console.log(`  ${title}: ${counts ? (first ?? 'not reported') : 'not counted'} (${Math.round(ms)} ms)`);
    await apply(path, after, before);
  }
  return results;
}

const median = (times: number[]): number => Math.round(times.sort((a, b) => a - b)[times.length >> 1] ?? 0);
const broken = await sample(mutations.breaking, true);
const within = (limit: number): string =>
  share(broken.filter(({ isReported, ms }) => isReported && ms <= limit).length, broken.length);
console.log(`Breaking edits reported: ${within(Number.POSITIVE_INFINITY)}`);
console.log(
  `  in the edit's own result: ${within(WAIT_MS)}; by the second step: ${within(WAIT_MS + STEP_MS)}`,
);
const harmless = await sample(mutations.harmless, false);
console.log(
  `Harmless edits reported: ${share(harmless.filter(({ isReported }) => isReported).length, harmless.length)}`,
);
const [breakingMs, harmlessMs] = [broken, harmless].map((results) => median(results.map(({ ms }) => ms)));
console.log(
  `Median times: breaking ${breakingMs} ms, harmless ${harmlessMs} ms, the compiler ${median(compilerTimes)} ms`,
);
await servers.dispose();
