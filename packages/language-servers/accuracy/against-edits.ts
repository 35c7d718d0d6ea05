import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { languageServers } from '@kerf/language-servers';
import { shuffled } from '../../insight/accuracy/shuffled.ts';
import { openCopy, share, trialArguments } from '../../insight/accuracy/trial.ts';
import { MUTATIONS, type Mutation } from './mutations.ts';

/** How long the model's next step is taken to last. */
const STEP_MS = 3000;
const POLL_MS = 20;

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
const servers = languageServers({ onNotice: console.error });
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

interface Outcome {
  /** The first error, and when the model would have had it. */
  report?: { text: string; when: 'result' | 'step' | 'later'; ms: number };
  /** Until the whole check had ended. */
  ms: number;
}

async function apply(path: string, before: string, after: string): Promise<Outcome> {
  writeFileSync(join(root, path), after);
  const [start, known] = [performance.now(), servers.lateReports(workspace)];
  const lateReport = (): string | undefined =>
    servers
      .lateReports(workspace)
      .find((text) => !known.includes(text))
      ?.split('\n')[1];
  const [finding] = await servers.typeCheck({ workspace, path, before, after });
  // A server answers in turn, so this question ends after the check.
  const ended = (await servers.compilerFor(workspace, path))?.newErrors([], []);
  const returned = performance.now();
  const pause = (): Promise<boolean> =>
    Promise.race([sleep(POLL_MS, true), Promise.resolve(ended).then(() => false)]);
  while (!finding && !lateReport() && (await pause()));
  const heard = performance.now();
  await ended;
  const text = finding ? `${finding.path}:${finding.line} ${finding.message}` : lateReport();
  const when = finding ? 'result' : heard - returned <= STEP_MS ? 'step' : 'later';
  return {
    report: text === undefined ? undefined : { text, when, ms: heard - start },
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
async function sample(kinds: readonly Mutation[], breaks: boolean): Promise<Outcome[]> {
  const results: Outcome[] = [];
  for (const { title, path, before, after } of editsOf(kinds)) {
    if (results.length === count) break;
    const { report, ms } = await apply(path, before, after);
    const isExpected = (report !== undefined) === breaks;
    const counts = isExpected || compilerErrors() > oldErrors === breaks;
    if (counts) results.push({ report, ms });
    if (values.verbose || (counts && !isExpected))
      console.log(
        `  ${title}: ${counts ? (report?.text ?? 'not reported') : 'not counted'} (${Math.round(report?.ms ?? ms)} ms)`,
      );
    writeFileSync(join(root, path), before);
  }
  return results;
}

const median = (times: number[]): number => Math.round(times.sort((a, b) => a - b)[times.length >> 1] ?? 0);
const broken = await sample(mutations.breaking, true);
const reported = (outcomes: Outcome[], ...times: string[]): string =>
  share(outcomes.filter(({ report }) => report && times.includes(report.when)).length, outcomes.length);
console.log(`Breaking edits reported: ${reported(broken, 'result', 'step', 'later')}`);
console.log(`  by the second step: ${reported(broken, 'result', 'step')}`);
console.log(`  in the edit's own result: ${reported(broken, 'result')}`);
const delays = broken.flatMap(({ report }) => report?.ms ?? []);
console.log(`  after a median of ${median(delays)} ms, and at most ${Math.round(Math.max(...delays))} ms`);
const harmless = await sample(mutations.harmless, false);
console.log(`Harmless edits reported: ${reported(harmless, 'result', 'step', 'later')}`);
const [breakingMs, harmlessMs] = [broken, harmless].map((results) => median(results.map(({ ms }) => ms)));
console.log(
  `Median times: breaking ${breakingMs} ms, harmless ${harmlessMs} ms, the compiler ${median(compilerTimes)} ms`,
);
await servers.dispose();
