import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject, writeFiles } from '@kerf/testing';
import { onTestFinished } from 'vitest';
import { languageServers } from '../language-servers.ts';

const PACKAGES = join(import.meta.dirname, '../../node_modules');
export const TYPESCRIPT = {
  7: join(PACKAGES, '../../../node_modules/typescript'),
  6: join(PACKAGES, 'typescript-6'),
};
export const PYRIGHT = { command: join(PACKAGES, '.bin/pyright-langserver'), args: ['--stdio'] };
export const isInstalled = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

export const SHOP = {
  '.gitignore': 'node_modules\n',
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, module: 'preserve', types: [], lib: ['es5'] },
  }),
  'src/cart.ts': `export interface Item {
  price: number;
}

/** Adds the prices up. */
export function total(items: Item[]) {
  return items.length;
}
`,
  'src/main.ts': `import { total } from './cart';

export const old: string = 1;
export const sum: number = total([{ price: 1 }]);
`,
};

/** A real project and its servers. `edit` changes a file and checks it, as the edit tools do. */
export async function openProject(files, { typescript = undefined, confine = undefined, ...options } = {}) {
  const root = await temporaryProject(files);
  if (typescript) {
    mkdirSync(join(root, 'node_modules'), { recursive: true });
    symlinkSync(realpathSync(TYPESCRIPT[typescript]), join(root, 'node_modules/typescript'));
  }
  const workspace = await openLocalWorkspace(root, { confine });
  const notices = [];
  const servers = languageServers({ waitMs: 60_000, onNotice: (text) => notices.push(text), ...options });
  onTestFinished(async () => {
    await servers.dispose();
    await workspace.dispose();
  });
  async function edit(path, from, to) {
    const before = from === undefined ? undefined : readFileSync(join(root, path), 'utf8');
    const after = before?.replace(from, to) ?? to;
    if (after === before) throw new Error(`${path} does not hold ${from}`);
    writeFiles(root, { [path]: after });
    const findings = await servers.typeCheck({ workspace, path, before, after });
    return findings.map(({ path, line, message }) => `${path}:${line} ${message}`);
  }
  return { root, workspace, servers, notices, edit };
}
