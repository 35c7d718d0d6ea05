// Runs `kerf run`, with no model, on a temporary copy of examples/shop.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';

const TASKS = ['what breaks if I change src/cart.js?', 'rename total to sum'];
// With --yes the example's tests also run on a machine that can't confine them.
const RUN = ['run', '--backend', 'rules', '--verify', 'full', '--yes'];

// Ctrl-C ends the command, and this script must outlive it to remove the copy.
process.on('SIGINT', () => {});
using folder = mkdtempDisposableSync(join(tmpdir(), 'kerf-demo-'));
const project = join(folder.path, 'shop');
cpSync(join(import.meta.dirname, '../examples/shop'), project, { recursive: true });
console.log('Kerf is working on a copy of examples/shop, with no model and no key.');

const env = { ...process.env, INIT_CWD: project, KERF_DATA_DIR: join(folder.path, 'data') };
for (const task of TASKS) {
  console.log(styleText('bold', `\n$ kerf ${RUN.join(' ')} "${task}"`));
  const command = [join(import.meta.dirname, 'kerf.ts'), ...RUN, task];
  const { status } = spawnSync(process.execPath, command, { env, stdio: ['ignore', 'inherit', 'inherit'] });
  process.exitCode = status ?? 1;
  if (status !== 0) break;
}
