import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, tally } from './force-rename.ts';
import { shuffled } from './shuffled.ts';
import { offsetsOf, openCopy, type Sample, share, trialArguments, tryRename } from './trial.ts';

const { values, positionals } = trialArguments();
const [folder, command] = positionals;
if (!folder || !command || !(Number(values.samples) > 0)) {
  console.error(
    'Usage: node against-toolchain.ts FOLDER COMMAND [--samples 200] [--seed 1] [--force] [--no-servers] [--verbose]',
  );
  process.exit(2);
}

const { root, project, force } = await openCopy(folder, !values['no-servers']);
const passes = (stdio: 'inherit' | 'ignore' = 'inherit'): boolean =>
  spawnSync(command, { cwd: root, shell: true, stdio }).status === 0;
if (!passes()) {
  console.error('The command fails before any rename, so it can show nothing.');
  process.exit(2);
}

// Tests are found by their names, and would only swell the share refused.
const { files } = await project.profile();
const sources = new Set(files.filter(({ kind }) => kind === 'source').map(({ path }) => path));
const symbols = (await project.symbols()).filter(({ match, path }) => match === 'exact' && sources.has(path));
// Overloads are one symbol, and a Java class goes last, as it takes its file along.
const distinct = new Map(symbols.map((symbol) => [`${symbol.path} ${symbol.kind} ${symbol.name}`, symbol]));
const namesFile = ({ path, name }: Sample): number => Number(path.endsWith(`/${name}.java`));
const samples = shuffled([...distinct.values()], values.seed)
  .slice(0, Number(values.samples))
  .sort((a, b) => namesFile(a) - namesFile(b));
const lineOf = ({ path, line }: Sample): string =>
  readFileSync(join(root, path), 'utf8').split('\n')[line - 1] ?? '';
const shortName = ({ name }: Sample): string => name.slice(name.lastIndexOf('.') + 1);
// A parameter may have its function's name.
const occurrences = samples.map((sample) =>
  offsetsOf(shortName(sample), lineOf(sample)).indexOf(sample.column - 1),
);
const outcomes: Outcome[] = [];
let [asked, refused] = [0, 0];
for (const [index, symbol] of samples.entries()) {
  const { path, line } = symbol;
  const name = shortName(symbol);
  const to = name === name.toUpperCase() ? `${name}_K${index}` : `${name}${index}z`;
  // An override has been renamed along with an earlier sample.
  if (offsetsOf(name, lineOf(symbol)).length === 0) continue;
  asked++;
  const sample = { name, path, line, occurrence: occurrences[index] };
  const changed = await tryRename(project, sample, to);
  if (typeof changed !== 'string') continue;
  refused++;
  if (values.force) outcomes.push(await force(sample, to, () => passes('ignore')));
  if (values.verbose) console.log(`  ${symbol.name} at ${path}:${line}: ${changed} ${outcomes.at(-1) ?? ''}`);
}
console.log(`Refused: ${share(refused, asked)}`);
if (values.force) console.log(tally(outcomes));
const passed = passes();
console.log(`After ${asked - refused} renames the command ${passed ? 'passes' : 'fails'}.`);
process.exit(passed ? 0 : 1);
