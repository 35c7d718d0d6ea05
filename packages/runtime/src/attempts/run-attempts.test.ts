import { existsSync } from 'node:fs';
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
