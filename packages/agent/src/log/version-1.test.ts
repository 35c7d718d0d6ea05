import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { sessionEventSchema } from '@kerf/schema';
import { startModelServer, temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { createSessions } from '../index.ts';

// The fixture stands for what users have on disk. Never change it: add another beside it.
test('a session of format version 1 opens whole, and goes on', async () => {
  await using server = await startModelServer(['Resumed.']);
  const dataDirectory = temporaryFolder();
  cpSync(join(import.meta.dirname, 'fixtures/version-1'), dataDirectory, { recursive: true });
  const sessions = createSessions({
    dataDirectory,
    openWorkspace: () => openLocalWorkspace(temporaryFolder()),
    equip: async () => ({ model: server.model, tools: {}, permissions: {} }),
  });
  const [info] = await sessions.list();
  expect(info).toMatchObject({ title: 'Make a.txt say two', directory: '/project', modelID: 'scripted' });
  const logFile = join(dataDirectory, 'sessions', info.id, 'events.jsonl');
  const stored = readFileSync(logFile, 'utf8');
  const events = await sessions.events(info.id);
  expect(events.map((event) => sessionEventSchema.parse(event))).toEqual(
    stored
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );

  await using session = await sessions.open(info.id);
  expect(session.state).toMatchObject({
    epoch: 1,
    todos: [{ content: 'Count on' }],
    turns: [
      {
        summary: 'It says two.',
        files: [{ path: 'a.txt' }],
        verification: { status: 'no-checks' },
        undone: false,
      },
      { summary: 'Written.', undone: true },
      { summary: 'A dot.', files: [] },
    ],
  });
  expect((await session.diff()).diff).toContain('-one\n+two\n');

  await session.prompt('Go on');
  expect((await session.idle()).summary).toBe('Resumed.');
  expect(JSON.stringify(server.requests[0].body)).toMatch(
    /changed from one to two.*Größe.*undid.*data:image\/png/,
  );
  expect(readFileSync(logFile, 'utf8').startsWith(stored)).toBe(true);
});
