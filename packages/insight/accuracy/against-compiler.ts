import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Impact } from '@kerf/insight';
import { ValidationError } from '@kerf/schema';
import type { Answers, Question } from './ask-compiler.ts';
import { type Outcome, tally } from './force-rename.ts';
import { shuffled } from './shuffled.ts';
import { openCopy, share, trialArguments, tryRename } from './trial.ts';

const { values, positionals } = trialArguments();
const [folder, count] = [positionals[0], Number(values.samples)];
if (!folder || !(count > 0)) {
  console.error(
    'Usage: node against-compiler.ts FOLDER [--samples 200] [--seed 1] [--test COMMAND] [--force] [--no-impact] [--no-servers] [--verbose]',
  );
  process.exit(2);
}
const note = (line: string): unknown => values.verbose && console.log(`  ${line}`);

/** The items of `all` that `others` lacks, counting repeats. */
function beyond(all: readonly string[], others: readonly string[]): string[] {
  const left = Map.groupBy(others, (item) => item);
  return all.filter((item) => left.get(item)?.pop() === undefined);
}

function scorecard(): { add(what: string, ours: string[], theirs: string[]): void; toString(): string } {
  let [agreed, given, wanted] = [0, 0, 0];
  return {
    add(what, ours, theirs) {
      const [extra, missed] = [beyond(ours, theirs), beyond(theirs, ours)];
      [agreed, given, wanted] = [
        agreed + ours.length - extra.length,
        given + ours.length,
        wanted + theirs.length,
      ];
      if (extra.length > 0) note(`${what}: ${extra.length} only Kerf has: ${extra.slice(0, 3).join(' ')}`);
      if (missed.length > 0) note(`${what}: ${missed.length} missed: ${missed.slice(0, 3).join(' ')}`);
    },
    toString: () => `precision ${share(agreed, given)}, recall ${share(agreed, wanted)}`,
  };
}

/** In a process of its own, as its memory would slow each program that Kerf starts. */
function askCompiler(question: Question): Answers {
  const argv = [...process.execArgv, join(import.meta.dirname, 'ask-compiler.ts')];
  const options = { input: JSON.stringify(question), maxBuffer: 2 ** 30, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, argv, options));
}

const { root, project, force } = await openCopy(folder, !values['no-servers']);
const files = (await project.files()).filter((path) => /\.[cm]?[jt]sx?$/.test(path));
const {
  samples,
  importers,
  errors: found,
} = askCompiler({ root, files, count, seed: values.seed, withErrors: !values.test });
const errorsBefore = found.map(([key]) => key);
console.log(`${files.length} files`);

const known = new Set(files);
const dependents = ({ direct, indirect, typeOnly, tests }: Impact): string[] =>
  [...direct, ...indirect, ...typeOnly, ...tests].filter((path) => known.has(path));

const fileImpact = scorecard();
for (const path of values['no-impact'] ? [] : shuffled(files, values.seed).slice(0, count / 2)) {
  const reached = new Set([path]);
  for (const file of reached) for (const importer of importers[file] ?? []) reached.add(importer);
  fileImpact.add(`impact ${path}`, dependents(await project.impact({ name: path })), [...reached].slice(1));
}
console.log(`Impact of a file: ${fileImpact}`);

let [listed, users] = [0, 0];
for (const { name, path, line, places } of samples.filter(
  ({ group }) => group === 'exports' && !values['no-impact'],
)) {
  const impact = await project.impact({ name, in: `${path}:${line}` }).then(dependents, (error) => {
    if (error instanceof ValidationError) return [];
    throw error;
  });
  const using = [...new Set(places.map((place) => place.replace(/:\d+$/, '')))].filter(
    (file) => file !== path,
  );
  const missed = beyond(using, impact);
  if (missed.length > 0) note(`impact ${name} in ${path}: missed ${missed.slice(0, 3).join(' ')}`);
  [listed, users] = [listed + using.length - missed.length, users + using.length];
}
console.log(`Impact of an export: recall of the files that name it ${share(listed, users)}`);

const outcomes: Outcome[] = [];
const renames = scorecard();
const refused = { exports: 0, members: 0, others: 0 };
for (const [index, sample] of samples.entries()) {
  const [what, to] = [`rename ${sample.name} at ${sample.path}:${sample.line}`, `${sample.name}K${index}Z`];
  const changed = await tryRename(project, sample, to);
  if (typeof changed === 'string') {
    refused[sample.group]++;
    if (values.force) outcomes.push(await force(sample, to));
    note(`${what} (${sample.group}) refused: ${changed} ${outcomes.at(-1) ?? ''}`);
    continue;
  }
  const places = changed.flatMap((path) =>
    readFileSync(join(root, path), 'utf8')
      .split('\n')
      .flatMap((text, row) => Array<string>(text.split(to).length - 1).fill(`${path}:${row + 1}`)),
  );
  renames.add(what, places, sample.places);
}
console.log(`Places changed by the renames that were applied: ${renames}`);
console.log(`Refused: ${share(refused.exports + refused.members + refused.others, samples.length)}`);
for (const [group, times] of Object.entries(refused))
  console.log(`  ${group}: ${share(times, samples.filter((sample) => sample.group === group).length)}`);
if (values.force) console.log(tally(outcomes));

// The project's own command has its own compiler and options.
if (values.test) {
  const { status } = spawnSync(values.test, { cwd: root, shell: true, stdio: 'inherit' });
  console.log(`After the renames the command ${status === 0 ? 'passes' : 'fails'}.`);
  process.exit(status === 0 ? 0 : 1);
}

const { errors } = askCompiler({ root, files, count: 0, seed: values.seed, withErrors: true });
const [messages, added] = [
  new Map(errors),
  beyond(
    errors.map(([key]) => key),
    errorsBefore,
  ),
];
console.log(`New compiler errors after all the renames: ${added.length}`);
for (const key of added) console.log(`  ${key} ${messages.get(key)}`);
process.exit(added.length > 0 ? 1 : 0);
