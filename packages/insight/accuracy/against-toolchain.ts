import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffled } from './shuffled.ts';
import { offsetsOf, openCopy, type Sample, share, trialArguments, tryRename } from './trial.ts';

const { values, positionals } = trialArguments();
const [folder, command] = positionals;
if (!folder || !command || !(Number(values.samples) > 0)) {
  console.error(
    'Usage: node against-toolchain.ts FOLDER COMMAND [--samples 200] [--seed 1] [--no-servers] [--verbose]',
  );
  process.exit(2);
}

const { root, project } = await openCopy(folder, !values['no-servers']);
const passes = (): boolean => spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status === 0;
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
const refused: string[] = [];
let asked = 0;
for (const [index, { name: fullName, path, line }] of samples.entries()) {
  const name = fullName.slice(fullName.lastIndexOf('.') + 1);
  const to = name === name.toUpperCase() ? `${name}_K${index}` : `${name}${index}z`;
  // An override has been renamed along with an earlier sample.
  if (offsetsOf(name, readFileSync(join(root, path), 'utf8').split('\n')[line - 1] ?? '').length === 0)
    continue;
  asked++;
  const changed = await tryRename(project, { name, path, line }, to);
  if (typeof changed === 'string') refused.push(`  ${fullName} at ${path}:${line}: ${changed}`);
}
if (values.verbose) console.log(refused.join('\n'));
console.log(`Refused: ${share(refused.length, asked)}`);
const passed = passes();
console.log(`After ${asked - refused.length} renames the command ${passed ? 'passes' : 'fails'}.`);
process.exit(passed ? 0 : 1);
