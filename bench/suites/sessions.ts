import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSessions, type Sessions } from '@kerf/agent';
import { temporaryFolder } from '@kerf/testing';
import { contender, race, report, scale } from '../measure.ts';

const STEPS_A_TURN = 20;
const RESULT = 'export const answer = 42; // a line of a file that was read\n'.repeat(8);

function storeIn(dataDirectory: string): Sessions {
  const unused = (): never => assert.fail('opening and listing need no workspace');
  return createSessions({ dataDirectory, openWorkspace: unused, equip: unused });
}

function* turnOf(turnID: string): Generator<object> {
  yield { type: 'input.received', inputID: turnID, text: 'Find the answer', delivery: 'steer' };
  yield { type: 'turn.started', turnID };
  yield { type: 'input.taken', inputID: turnID };
  for (let step = 0; step < STEPS_A_TURN; step++) {
    const callID = `${turnID}-${step}`;
    const parts = [{ type: 'tool-call', callID, tool: 'read_file', input: { path: 'src/answer.ts' } }];
    const usage = { inputTokens: 9000, outputTokens: 40, cachedTokens: 8000 };
    yield { type: 'step.finished', messageID: callID, parts, usage, contextTokens: 9040 };
    yield { type: 'tool.started', callID };
    yield { type: 'tool.finished', callID, result: { status: 'ok', text: RESULT } };
  }
  yield { type: 'turn.finished', turnID, status: 'done', summary: 'It is 42.', files: [] };
}

/** Stores a session of at least this many events, and opens it once, as its last user would have. */
async function addSession(
  dataDirectory: string,
  least: number,
): Promise<{ id: string; file: string; count: number }> {
  const sessions = storeIn(dataDirectory);
  const session = await sessions.create({ directory: '/project' });
  await session.dispose();
  const file = join(dataDirectory, 'sessions', session.id, 'events.jsonl');
  let count = 1;
  while (count < least) {
    const lines = [...turnOf(`turn-${count}`)].map((event) =>
      JSON.stringify({ seq: ++count, time: 1, ...event }),
    );
    appendFileSync(file, `${lines.join('\n')}\n`);
  }
  await (await sessions.open(session.id)).dispose();
  return { id: session.id, file, count };
}

function parseFile(file: string): unknown[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

for (const size of [10_000 * scale, 100_000 * scale]) {
  const directory = temporaryFolder();
  const { id, file, count } = await addSession(directory, size);
  const results = await race(
    {
      parse: contender({ run: () => parseFile(file), check: (events) => assert.equal(events.length, count) }),
      Kerf: contender({
        async run() {
          await using session = await storeIn(directory).open(id);
          return session.state.seq;
        },
        check: (seq) => assert.equal(seq, count),
      }),
    },
    { rounds: size > 100_000 ? 3 : 9 },
  );
  report(`Open a session of ${size} events`, results, { baseline: 'parse' });
}

const directory = temporaryFolder();
const files: string[] = [];
while (files.length < 1000 * scale) files.push((await addSession(directory, 128)).file);
const check = (found: unknown[]): void => assert.equal(found.length, files.length);
const listing = await race(
  {
    'parse the logs': contender({ run: () => files.map((file) => parseFile(file).length), check }),
    Kerf: contender({ run: () => storeIn(directory).list(), check }),
  },
  { rounds: 5 },
);
report(`List ${files.length} sessions of 128 events`, listing, { baseline: 'parse the logs' });
