import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@kerf/sandbox/processes';
import { hasBubblewrap, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addedErrors } from './check/compare-errors.ts';
import { languageServers, typeCheck } from './language-servers.ts';
import { serverStatuses } from './start/find-server.ts';
import { openProject, SHOP, TYPESCRIPT } from './test-support/projects.ts';

const script = (source) => ({ toy: { command: 'node', args: ['-e', source], extensions: ['.toy'] } });
const WAITS = "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);";
const pidIn = (root) => Number(readFileSync(join(root, 'pid'), 'utf8'));

test.for([
  ['dies', "console.error('no licence'); process.exit(3)", {}, 'ended with code 3 (no licence)'],
  ['hangs', WAITS, { timeoutMs: 1500 }, 'gave no answer in 1.5 s'],
  ['grows', `globalThis.held = Buffer.alloc(2e8, 1); ${WAITS}`, { maxMemoryMiB: 150 }, 'grew past 150 MiB'],
])('a server that %s fails no edit, and is told of once', async ([, source, options, cause]) => {
  const { edit, notices, servers, workspace } = await openProject(
    { 'a.toy': 'a' },
    { servers: script(source), ...options },
  );
  expect(await edit('a.toy', 'a', 'b')).toEqual([]);
  expect(await edit('a.toy', 'b', 'c')).toEqual([]);
  expect(notices).toEqual([`The language server node ${cause}. Kerf goes on without it.`]);
  expect(await servers.compilerFor(workspace, 'a.toy')).toBeUndefined();
});

test('typeCheck alone says when an edit was not checked in time', async () => {
  const { workspace } = await openProject({ 'a.toy': 'b' });
  const edit = { workspace, path: 'a.toy', before: 'a', after: 'b' };
  expect(await typeCheck({ servers: script(WAITS), waitMs: 100 })(edit)).toEqual([
    { path: 'a.toy', message: expect.stringMatching(/^Not checked/) },
  ]);
  expect(await typeCheck({ waitMs: 60_000 })(edit)).toEqual([]);
});

test('a server ends when the program that started it is killed', async () => {
  const root = await temporaryProject({ 'a.toy': 'a' });
  const source = `import { languageServers } from '@kerf/language-servers';
    import { openLocalWorkspace } from '@kerf/sandbox-local';
    const workspace = await openLocalWorkspace(${JSON.stringify(root)});
    languageServers({ servers: ${JSON.stringify(script(WAITS))} }).warmUp({ workspace, path: 'a.toy' });`;
  const host = spawn(process.execPath, ['--input-type=module', '-e', source]);
  await vi.waitFor(() => expect(pidIn(root)).toBeGreaterThan(0), 30_000);
  host.kill('SIGKILL');
  await once(host, 'exit');
  await vi.waitFor(() => expect(isRunning(pidIn(root))).toBe(false), 30_000);
});

test('a server that ends in the middle of a message does not keep the program running', async () => {
  const root = await temporaryProject({ 'a.toy': 'a' });
  const servers = script("process.stdout.write('Content-Length: 9\\r\\n\\r\\n{')");
  const source = `import { languageServers } from '@kerf/language-servers';
    import { openLocalWorkspace } from '@kerf/sandbox-local';
    const workspace = await openLocalWorkspace(${JSON.stringify(root)});
    const compiler = await languageServers({ servers: ${JSON.stringify(servers)} }).compilerFor(workspace, 'a.toy');
    await compiler?.describe({ path: 'a.toy', line: 1, column: 1 }).catch(() => {});
    await workspace.dispose();`;
  const host = spawn(process.execPath, ['--input-type=module', '-e', source], { timeout: 20_000 });
  expect(await once(host, 'exit')).toEqual([0, null]);
});

test("each of the project's languages has a status, and a bad entry is refused", async () => {
  const { workspace } = await openProject({ ...SHOP, 'a.toy': '', 'a.go': '' }, { typescript: 6 });
  const servers = { toy: { command: 'no-such-server', extensions: ['.toy'] }, go: false };
  expect(await serverStatuses(workspace, { servers })).toMatchObject([
    { language: 'toy', server: undefined, remedy: expect.stringContaining('no-such-server') },
    { language: 'typescript', server: expect.stringMatching(/^TypeScript 6/) },
  ]);
  expect(() => languageServers({ servers: { ruby: { command: 'ruby-lsp' } } })).toThrow(/ruby.*extensions/);
});

test.skipIf(!hasBubblewrap())('a link to a TypeScript that confinement hides is told of once', async () => {
  const target = realpathSync(TYPESCRIPT[7]);
  const files = { ...SHOP, 'other/a.ts': 'export const a = 1;\n' };
  const { edit, notices, workspace } = await openProject(files, {
    typescript: 7,
    confine: { denyRead: [target] },
  });
  expect(await edit('src/cart.ts', 'total', 'sum')).toEqual([]);
  expect(await edit('other/a.ts', '1', '2')).toEqual([]);
  const cause = expect.stringContaining(`TypeScript is in ${target}, which can't be read`);
  expect(notices).toEqual([cause]);
  expect(await serverStatuses(workspace)).toEqual([{ language: 'typescript', remedy: cause }]);
});

test('however the old errors move, only the added ones are new', () => {
  const line = fc.record({ code: fc.constantFrom('1', '2', undefined), name: fc.nat(3) });
  const checked = (lines) => ({
    text: lines.map(({ name }) => `use(${name})`).join('\r\n'),
    errors: lines.flatMap(({ code, name }, line) => (code ? { code, line, message: `${code} ${name}` } : [])),
  });
  const moves = fc
    .array(line)
    .chain((old) => fc.tuple(fc.constant(old), fc.shuffledSubarray(old, { minLength: old.length })));
  fc.assert(
    fc.property(moves, fc.array(line), ([old, moved], added) => {
      const messages = (errors) => errors.map(({ message }) => message).sort();
      expect(messages(addedErrors(checked(old), checked([...added, ...moved])))).toEqual(
        messages(checked(added).errors),
      );
    }),
  );
});
