import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, setUp } from '../test-support/set-up.ts';
import { fileStore } from './file-store.ts';
import { parseLog } from './log-file.ts';

test('a session is readable by its owner only', async () => {
  const agent = await setUp(['Done.']);
  await agent.run();
  const paths = ['..', '.', ...readdirSync(agent.folder)];
  expect(paths).toEqual(
    expect.arrayContaining(['events.jsonl', 'session.json', 'context.json', 'tool-output']),
  );
  for (const path of paths) expect(statSync(join(agent.folder, path)).mode & 0o077, path).toBe(0);
});

test('after a kill with one call finished, one running and one awaiting approval, each has one result', async () => {
  const calls = [
    callTool('list_files'),
    bash('echo ran >> runs; sleep 60'),
    bash('sudo touch asked'),
  ].flatMap((answer) => answer.calls);
  const agent = await setUp([{ calls }, 'Resumed.']);
  await agent.session.prompt('Go');
  const isReached = () =>
    agent.calls()[0]?.result &&
    agent.session.state.pendingPermissions[0] &&
    existsSync(join(agent.directory, 'runs'));
  await expect.poll(isReached, { timeout: 30_000 }).toBeTruthy();
  const atTheKill = readFileSync(agent.logFile);
  const listed = () => fileStore(join(agent.folder, '../..')).list()[0].status;
  expect(listed()).toBe('waiting');
  await agent.reopen(() => {
    writeFileSync(agent.logFile, atTheKill);
    expect(listed()).toBeUndefined();
  });

  expect(agent.calls().map(({ result }) => result.text)).toEqual([
    expect.stringContaining('a.txt'),
    expect.stringContaining('while it ran'),
    expect.stringContaining('did not run'),
  ]);
  expect((await agent.run()).summary).toBe('Resumed.');
  expect(agent.read('runs')).toBe('ran\n');
});

test('a log cut inside its last record has the tail set aside, and goes on', async () => {
  const agent = await setUp(['One.', 'Two.']);
  await agent.run();
  await agent.reopen(() => writeFileSync(agent.logFile, readFileSync(agent.logFile).subarray(0, -20)));
  await agent.run();
  await agent.reopen();
  expect(agent.session.state.turns.map(({ status }) => status)).toEqual(['interrupted', 'done']);
  const tail = readdirSync(agent.folder).find((name) => name.includes('tail'));
  expect(readFileSync(join(agent.folder, tail), 'utf8')).toContain('turn.finished');
});

test('a log cut at any byte gives every whole event before the cut', async () => {
  const agent = await setUp([callTool('list_files'), 'Größe 😀']);
  await agent.run('中文');
  const bytes = readFileSync(agent.logFile);
  const { events } = parseLog(bytes, 'log');
  await fc.assert(
    fc.property(fc.nat(bytes.length), (cut) => {
      const whole = bytes.subarray(0, cut + 1).filter((byte) => byte === 0x0a).length;
      expect(parseLog(bytes.subarray(0, cut), 'log').events).toEqual(events.slice(0, whole));
    }),
  );
});

test('a reader that polls a growing log gets each event once, and reads no old one again', async () => {
  const agent = await setUp([callTool('list_files'), 'Größe 😀']);
  await agent.run();
  await agent.session.dispose();
  const bytes = readFileSync(agent.logFile);
  const seen = [];
  for (let end = bytes.indexOf('\n'), sound = 0; end < bytes.length + 7; end += 7) {
    writeFileSync(agent.logFile, Buffer.from(bytes.subarray(0, end)).fill('?', 0, sound));
    seen.push(...(await agent.sessions.events(agent.session.id, seen.length)));
    sound = bytes.lastIndexOf('\n', end - 1) + 1;
  }
  expect(seen).toEqual(parseLog(bytes, 'log').events);
});

test.each([
  ['from a newer format', (log) => `${log.replace('"version":2', '"version":3')}{"cut`, /newer Kerf/],
  ['carried on in a newer format', (log) => log.replace('"seq":3', '"seq":3,"version":3'), /newer Kerf/],
  ['damaged in the middle', (log) => log.replace('"seq":3', '"seq'), /line 3/],
])('a log %s is refused and left untouched', async (_, change, message) => {
  const agent = await setUp(['One.']);
  await agent.run();
  const changed = change(readFileSync(agent.logFile, 'utf8'));
  await expect(agent.reopen(() => writeFileSync(agent.logFile, changed))).rejects.toThrow(message);
  expect(readFileSync(agent.logFile, 'utf8')).toBe(changed);
  expect(await agent.sessions.list()).toHaveLength(1);
});

test('events and fields of a later release are passed over, and kept', async () => {
  const agent = await setUp(['One.', 'Two.']);
  await agent.run();
  const later = `${JSON.stringify({ seq: agent.session.state.seq + 1, time: 1, type: 'later.thing' })}\n`;
  const log = readFileSync(agent.logFile, 'utf8').replace('"seq":3', '"seq":3,"added":true') + later;
  await agent.reopen(() => writeFileSync(agent.logFile, log));
  expect((await agent.run()).summary).toBe('Two.');
  expect(await agent.sessions.events(agent.session.id)).toEqual(
    expect.arrayContaining([JSON.parse(later), expect.objectContaining({ added: true })]),
  );
});

test("a session in use is refused, and a dead owner's lock is taken over", async () => {
  const agent = await setUp([]);
  await expect(agent.sessions.open(agent.session.id)).rejects.toMatchObject({ code: 'session_busy' });
  await agent.reopen(() => writeFileSync(join(agent.folder, 'lock-99999999-1-dead'), ''));
  expect(readdirSync(agent.folder)).not.toContain('lock-99999999-1-dead');
  await expect(agent.sessions.open('../..')).rejects.toMatchObject({ code: 'session_not_found' });
});

test('listing reads no log, and the caches are rebuilt when missing or wrong', async () => {
  const agent = await setUp(['One.']);
  await agent.run('The title');
  await agent.session.dispose();
  const [log, cache] = [readFileSync(agent.logFile), join(agent.folder, 'session.json')];
  writeFileSync(agent.logFile, Buffer.alloc(log.length, '?'));
  expect(await agent.sessions.list()).toEqual([agent.session.state.info]);

  writeFileSync(agent.logFile, log);
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('The title', 'Not right'));
  rmSync(join(agent.folder, 'context.json'));
  expect(await agent.sessions.list()).toEqual([agent.session.state.info]);
  expect(JSON.parse(readFileSync(join(agent.folder, 'context.json'), 'utf8'))).toMatchObject({ epoch: 0 });
});
