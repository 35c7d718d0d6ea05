import { existsSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createKerf } from '../create-kerf.ts';

test('createKerf sets the number of attempts, and `apply: false` leaves the folder alone', async () => {
  const server = await startModelServer(({ messages }) =>
    messages.some(({ role }) => role === 'tool')
      ? 'Done'
      : callTool('write_file', { path: 'new', content: 'x' }),
  );
  onTestFinished(server.dispose);
  const directory = await temporaryProject({ old: '' });
  const env = { ...server.env, HOME: temporaryFolder() };
  await using kerf = await createKerf({ directory, env, attempts: 2, sandbox: { kind: 'local' } });

  expect(await kerf.runAttempts('Add it', { apply: false })).toMatchObject({
    applied: false,
    turn: { status: 'done', files: [] },
    attempts: [{ chosen: true, patchFile: expect.any(String) }, { chosen: false }],
  });
  expect(existsSync(join(directory, 'new'))).toBe(false);
  await expect(kerf.runAttempts('Add it', { agent: 'absent' })).rejects.toThrow('There is no agent');
  expect(await kerf.sessions.list()).toHaveLength(1);
}, 60_000);

async function setUp(call, files) {
  const server = await startModelServer(({ messages }) =>
    messages.some(({ role }) => role === 'tool') ? 'Done' : call,
  );
  onTestFinished(server.dispose);
  const directory = await temporaryProject(files, { git: true });
  const kerf = await createKerf({ directory, env: { ...server.env, HOME: temporaryFolder() }, attempts: 2 });
  onTestFinished(kerf.dispose);
  return { directory, kerf };
}

async function runAndUndo(kerf) {
  const { applied, sessionID, turn } = await kerf.runAttempts('Go');
  expect([applied, turn.files.length]).toEqual([true, 1]);
  await using session = await kerf.sessions.open(sessionID);
  await session.undo();
}

test('undo restores a link that the winner removed', async () => {
  const { directory, kerf } = await setUp(callTool('bash', { command: 'rm link' }), { a: '' });
  symlinkSync('a', join(directory, 'link'));
  await runAndUndo(kerf);
  expect(readlinkSync(join(directory, 'link'))).toBe('a');
}, 60_000);

test.runIf(process.platform === 'linux')(
  'undo restores a file whose name is not UTF-8',
  async () => {
    const { directory, kerf } = await setUp(callTool('bash', { command: 'echo new >> caf*' }), { a: '' });
    const file = Buffer.from(join(directory, 'café'), 'latin1');
    writeFileSync(file, 'old\n');
    await runAndUndo(kerf);
    expect(readFileSync(file, 'utf8')).toBe('old\n');
  },
  60_000,
);

test("a winner that rewrites Claude Code's rules is not applied", async () => {
  const [path, rules] = ['.claude/settings.json', '{"permissions":{"deny":["Read(a)"]}}'];
  const { directory, kerf } = await setUp(callTool('write_file', { path, content: '{}' }), { [path]: rules });
  expect(await kerf.runAttempts('Go')).toMatchObject({ applied: false, turn: { status: 'stuck' } });
  expect(readFileSync(join(directory, path), 'utf8')).toBe(rules);
}, 60_000);
