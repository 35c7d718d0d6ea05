import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../packages.ts';
import { tarballFolder } from './pack.ts';
import { runAsUser, userEnvironment } from './user.ts';

const blocksOf = (page, language) =>
  readFileSync(join(ROOT, 'docs', page), 'utf8')
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((block) => block.split('```')[0]);

const PROGRAM = `import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { addHeader } from './add-header.js';
await using workspace = await openLocalWorkspace('.');
await Promise.all([
  addHeader(workspace).execute({ path: 'a.txt', text: 'top ' }),
  codingTools(workspace).edit_file.execute({ path: 'a.txt', oldString: 'one', newString: 'two' }),
]);`;
const LIBRARY = `import { codingTools } from '@kerf/coding-tools';
import type { Workspace } from '@kerf/sandbox';
export const tools = (workspace: Workspace) => ({ ...codingTools(workspace) });`;

test.concurrent.each(['npm install', 'pnpm add'])(
  'the documented %s gives packages to build on',
  async (command) => {
    const asked = [];
    await using registry = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    await once(registry, 'listening');
    const clone = temporaryFolder();
    symlinkSync(tarballFolder(), join(clone, 'tarballs'));
    const cwd = await temporaryProject({
      'package.json': '{ "type": "module" }',
      '.npmrc': `@kerf:registry=http://127.0.0.1:${registry.address().port}/\nprefer-offline=true\naudit=false\n`,
    });
    const script = blocksOf('install.md', 'sh').find((block) => block.includes(`${command} ai zod`));
    const env = { ...userEnvironment(), KERF: clone };
    const pnpm = `pnpm() { "${join(ROOT, 'node_modules/.bin/pnpm')}" "$@"; }`;
    await execa('bash', ['-ec', `${pnpm}\n${script}`], { cwd, env, extendEnv: false });
    if (command === 'pnpm add') expect(asked).toEqual([]);

    const compilerOptions = { module: 'nodenext', strict: true, declaration: true, skipLibCheck: true };
    writeFiles(cwd, {
      'a.txt': 'one',
      'add-header.js': blocksOf('extending.md', 'js')[0],
      'main.js': PROGRAM,
      'library.ts': LIBRARY,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['library.ts'] }),
    });
    await runAsUser(process.execPath, ['main.js'], cwd);
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('top two');
    await execa(join(ROOT, 'node_modules/.bin/tsc'), { cwd });
    expect(readFileSync(join(cwd, 'library.d.ts'), 'utf8')).toContain('read_file');
  },
);
