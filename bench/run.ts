import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const folder = join(import.meta.dirname, 'suites');
const known = readdirSync(folder)
  .filter((name) => name.endsWith('.ts'))
  .map((name) => basename(name, '.ts'));

const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

// A process for each, so that none inherits another's heap.
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n== ${name}`);
  const argv = ['--expose-gc', join(folder, `${name}.ts`), '--scale', values.scale];
  if (spawnSync(process.execPath, argv, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
