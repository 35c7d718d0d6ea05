import { existsSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanEnvironment,
  KERF_PATH,
  runKerf,
  startModelServer,
  temporaryFolder,
  temporaryProject,
} from '@kerf/testing';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const KILLS = Number(process.env.KERF_TEST_KILLS ?? 8);
const STEPS = 4;

const linesOf = (text) => text.split('\n').slice(0, -1);
const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** Each command leaves a mark of its own, so that one which ran twice shows. */
function script({ last, messages }, index) {
  if (last === 'Resume') return 'Resumed.';
  const isSubagent = messages.some(({ text }) => text === 'Help');
  if (messages.filter(({ role }) => role === 'assistant').length >= (isSubagent ? 1 : STEPS)) return 'Done.';
  const command = `echo ${index} | tee -a a.txt >> marks; for n in $(seq 20); do echo > ${index}-$n; done; sleep 0.01`;
  const calls = [
    { tool: 'write_file', input: { path: index === 2 ? 'a.txt' : `${index}.txt`, content: 'text\n' } },
    { tool: 'bash', input: { command } },
    index === 1
      ? { tool: 'task', input: { agent: 'build', prompt: 'Help' } }
      : { tool: 'read_file', input: { path: 'a.txt' } },
  ];
  return { text: 'Working on it.', calls, chunkDelayMs: 1 };
}

async function setUp(replies, git = false) {
  const server = await startModelServer(replies);
  const cwd = await temporaryProject({ 'a.txt': 'one\n' }, { git });
  const data = temporaryFolder();
  const logFile = (id) => join(data, 'sessions', id, 'events.jsonl');
  return { server, cwd, logFile, env: { ...server.env, KERF_DATA_DIR: data } };
}

// A point is a count of printed events and a pause after it, so that the kills spread over the run on any machine.
const points = await fc.sample(
  fc.noBias(fc.tuple(fc.integer({ min: 1, max: STEPS * 8 + 10 }), fc.nat(12), fc.boolean())),
  {
    numRuns: KILLS,
  },
);

test.each(points)(
  'killed after event %i and %i ms (in git: %s), a run resumes whole and can be undone',
  async (count, pause, git) => {
    const { server, cwd, env, logFile } = await setUp(script, git);
    await using _ = server;
    const run = runKerf(['run', 'Work', '--json'], { cwd, env });
    let seen = 0;
    for await (const line of run.iterable()) {
      if (JSON.parse(line).seq && ++seen === count) void sleep(pause).then(() => run.kill('SIGKILL'));
    }
    const printed = linesOf(`${(await run).stdout}\n`).map((line) => JSON.parse(line));
    const log = logFile(printed[0].sessionID);
    const logged = linesOf(textOf(log));

    // `--continue` passes over a session that was killed before it had a message.
    const hasWork = logged.some((line) => JSON.parse(line).type === 'input.received');
    const which = hasWork ? ['--continue'] : ['--session', printed[0].sessionID];
    const resumed = await runKerf(['run', 'Resume', ...which], { cwd, env });
    expect(resumed.exitCode, resumed.stderr).toBe(0);
    expect(server.faults).toEqual([]);

    const lines = linesOf(textOf(log));
    const events = lines.map((line) => JSON.parse(line));
    expect(lines.slice(0, logged.length)).toEqual(logged);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    for (const event of printed.filter(({ seq }) => seq)) expect(event).toMatchObject(events[event.seq - 1]);

    const idsOf = (type) => events.filter((event) => event.type === type).map(({ callID }) => callID);
    const calls = events.flatMap(({ parts = [] }) => parts.filter(({ type }) => type === 'tool-call'));
    expect(idsOf('tool.finished').sort()).toEqual(calls.map(({ callID }) => callID).sort());
    const subagentID = events.find(({ type }) => type === 'subagent.updated')?.sessionID;
    const helper = subagentID ? linesOf(textOf(logFile(subagentID))).map((line) => JSON.parse(line)) : [];
    if (helper.some(({ type }) => type === 'turn.started')) expect(helper.at(-1).type).toBe('turn.finished');
    const commands = calls.filter(
      ({ tool, callID }) => /bash|task/.test(tool) && idsOf('tool.started').includes(callID),
    );
    const marks = linesOf(textOf(join(cwd, 'marks')));
    expect(marks).toEqual([...new Set(marks)]);
    expect(marks.length).toBeLessThanOrEqual(commands.length);

    // The undo is killed too, once it has logged its start. The next one finishes it.
    const undo = runKerf(['undo'], { cwd, env });
    const watcher = watch(log, () => void sleep(pause).then(() => undo.kill('SIGKILL')));
    await undo;
    watcher.close();
    await runKerf(['undo'], { cwd, env });
    const left = readdirSync(cwd).filter((name) => name !== '.git');
    expect([left, textOf(join(cwd, 'a.txt'))]).toEqual([['a.txt'], 'one\n']);
  },
);

test('a full disk gives a clear error, and leaves a log that opens', async () => {
  const talk = { text: 'Many words. '.repeat(300), calls: [{ tool: 'read_file', input: { path: 'a.txt' } }] };
  const { server, cwd, env } = await setUp(({ last }) => (last === 'Resume' ? 'Resumed.' : talk));
  await using _ = server;
  // A limit on the size of files fails a write part-way, as a full disk does, and needs no privileges.
  const full = await execa(
    'sh',
    ['-c', 'ulimit -f 40; exec "$@"', 'sh', process.execPath, KERF_PATH, 'run', 'Work'],
    {
      cwd,
      env: { ...cleanEnvironment(), ...env },
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
    },
  );
  expect(full.exitCode).toBe(1);
  expect(full.stderr).toContain('The disk is full');
  expect(full.stderr).not.toMatch(/^\s+at /m);
  const resumed = await runKerf(['run', 'Resume', '--continue'], { cwd, env });
  expect(resumed.stdout).toContain('Resumed.');
  expect(server.faults).toEqual([]);
});
