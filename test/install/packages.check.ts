import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PACKAGES, ROOT } from '../packages.ts';
import { tarballOf } from './pack.ts';
import { bytesOnDisk, npmInstall, runAsUser } from './user.ts';

const PUBLIC = PACKAGES.filter(({ manifest }) => !manifest.private);
const FIRST_USE = ['schema', 'sandbox', 'sandbox-local', 'coding-tools'];
const FIRST_USE_MAX_BYTES = 25_000_000;

/** A package and the layers that it depends on. */
function withLayers(name) {
  const { dependencies = {} } = PACKAGES.find((entry) => entry.name === name).manifest;
  const below = Object.keys(dependencies).flatMap((other) => /^@kerf\/(.+)/.exec(other)?.[1] ?? []);
  return [...new Set([name, ...below.flatMap(withLayers)])];
}

test.concurrent.each(PUBLIC)('$name passes publint and attw', async ({ name }) => {
  const run = execa({ preferLocal: true, localDir: import.meta.dirname, reject: false, all: true });
  const results = [await run`publint --strict ${tarballOf(name)}`];
  // The page is static files, and has no types.
  if (name !== 'ui')
    results.push(
      await run`attw --profile esm-only --no-definitely-typed --exclude-entrypoints bin -- ${tarballOf(name)}`,
    );
  expect(results.filter(({ failed }) => failed).map(({ all }) => all)).toEqual([]);
});

// command.check.ts installs the command.
test.concurrent.each(PUBLIC.filter(({ name }) => name !== 'cli'))(
  '$name installs with only the layers below it, and each entry loads',
  async ({ name, manifest }) => {
    const folder = await npmInstall(withLayers(name).map(tarballOf));
    const imports = Object.keys(manifest.exports).map(
      (entry) =>
        `await import('${join(manifest.name, entry)}', ${entry.endsWith('.json') ? "{ with: { type: 'json' } }" : '{}'});`,
    );
    await runAsUser(process.execPath, ['--input-type=module', '--eval', imports.join('\n')], folder);
    expect(readdirSync(join(folder, 'node_modules', manifest.name))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md', 'dist']),
    );
    if (name === 'tool-web')
      expect(readdirSync(join(folder, 'node_modules/@kerf'))).toEqual(['schema', 'tool-web']);
  },
);

test('the coding tools add under 25 MB, with no install script, and work as they come', async () => {
  const peers = ['ai@7', 'zod@4'];
  const [before, after] = await Promise.all([
    npmInstall(peers),
    npmInstall(['--ignore-scripts', ...peers, ...FIRST_USE.map(tarballOf)]),
  ]);
  const added = (await bytesOnDisk(after)) - (await bytesOnDisk(before));
  console.log(`${FIRST_USE.join(', ')} add ${(added / 1e6).toFixed(1)} MB`);
  expect(added).toBeLessThan(FIRST_USE_MAX_BYTES);
  const { packages } = JSON.parse(readFileSync(join(after, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);

  const program = `import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { rgPath } from '@vscode/ripgrep';
await using workspace = await openLocalWorkspace('.');
const found = await codingTools(workspace).grep.execute({ pattern: 'kerf-coding-tools' }, { toolCallId: '1', messages: [] });
console.log(JSON.stringify(found), (await workspace.exec([rgPath, '--version'])).stdout);`;
  const { stdout } = await runAsUser(process.execPath, ['--input-type=module', '--eval', program], after);
  expect(stdout).toMatch(/package\.json.* ripgrep \d/);
});

test('a library that returns the insight and web tools can emit its declarations', async () => {
  const cwd = await npmInstall(['ai@7', 'zod@4', ...[...withLayers('insight'), 'tool-web'].map(tarballOf)]);
  const library = `import { insightTools } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { webTools } from '@kerf/tool-web';
export const tools = (workspace: Workspace) => ({ ...insightTools(workspace), ...webTools() });`;
  writeFileSync(join(cwd, 'library.ts'), library);
  const flags = ['--module', 'nodenext', '--strict', '--declaration', '--skipLibCheck'];
  await execa(join(ROOT, 'node_modules/.bin/tsc'), [...flags, 'library.ts'], { cwd });
  expect(readFileSync(join(cwd, 'library.d.ts'), 'utf8')).toContain('find_symbol');
});
