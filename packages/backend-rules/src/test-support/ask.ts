import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { rulesBackend } from '../index.ts';

export const SHOP = {
  'src/cart.js':
    "export function total(prices) {\n  if (!prices) throw new Error('A cart needs its prices');\n  return prices.reduce((a, b) => a + b, 0);\n}\n",
  'src/checkout.js':
    "import { total } from './cart.js';\n\nexport function checkout(prices) {\n  return 'total ' + total(prices);\n}\n",
  'src/index.js': "export { checkout } from './checkout.js';\n",
};

function filesIn(directory) {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const own = paths.filter((path) => !path.includes('/.git/'));
  return Object.fromEntries(own.map((path) => [relative(directory, path), readFileSync(path, 'utf8')]));
}

/** Carries out a request in a folder, or in a new one with these files. */
export async function ask(project, task, options = {}, request = {}) {
  const directory = typeof project === 'string' ? project : await temporaryProject(project);
  await using workspace = await openLocalWorkspace(directory);
  const events = [];
  const onEvent = (event) => events.push(event);
  const result = await rulesBackend(options).code({ workspace, task, onEvent, ...request });
  return { ...result, events, files: filesIn(directory) };
}
