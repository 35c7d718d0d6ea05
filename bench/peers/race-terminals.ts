import { appendFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSessions } from '@kerf/agent';
import { startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { type Contender, contender, race, report, type Spread, scale, spreadOf } from '../measure.ts';
import { AGENTS } from './agents.ts';
import { openPty, type Pty } from './pty.ts';

const MESSAGES = 2000 * scale;
const FILES = 100_000 * scale;
const KEYS = 40;
/** Both turn on bracketed paste when they take the keyboard. Before that, the terminal itself would echo a key. */
const TAKES_KEYS = '\x1b[?2004h';
const ANSWER =
  'The **total** is wrong because `sum` skips an item:\n\n- it starts at 1\n- it stops early\n\n```ts\nconst total = items.reduce((sum, item) => sum + item.price, 0);\n```\n\n';

type Name = 'Kerf' | 'pi';
const NAMES: Name[] = ['Kerf', 'pi'];

/** A reply without end, at 800 characters a second. */
function streamOn(response: ServerResponse): void {
  const pieces = `Streaming. ${ANSWER}`.match(/.{1,8}/gs) ?? [];
  let sent = 0;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const timer = setInterval(() => {
    const delta = { role: 'assistant', content: pieces[sent++ % pieces.length] };
    response.write(
      `data: ${JSON.stringify({ id: 'reply', model: 'm', choices: [{ index: 0, delta }] })}\n\n`,
    );
  }, 10);
  response.on('close', () => clearInterval(timer));
}

await using server = await startModelServer(() => ({ raw: streamOn }));
const project = await temporaryProject({ 'a.ts': '' }, { git: true });
const dataDirectory = temporaryFolder();

function launch(name: Name, args: string[] = [], cwd = project): Pty {
  const { argv, env } = AGENTS[name].launch(server.url);
  const interactive = argv.slice(0, argv.indexOf(name === 'Kerf' ? 'run' : '-p'));
  return openPty([...interactive, ...args], {
    cwd,
    env: { ...process.env, ...env, KERF_DATA_DIR: dataDirectory },
  });
}

const exchanges = Array.from({ length: MESSAGES / 2 }, (_, index) => ({
  id: `m${index}`,
  question: `Question ${index}`,
  answer: `${ANSWER}Answer${index}.`,
}));
const LAST_ANSWER = `Answer${exchanges.length - 1}.`;

/** Each stores the same conversation in its own format, and gives the flags that resume it. */
const STORE: Record<Name, () => Promise<string[]>> = {
  async Kerf() {
    const unused = (): never => {
      throw new Error('Storing needs no workspace.');
    };
    const session = await createSessions({ dataDirectory, openWorkspace: unused, equip: unused }).create({
      directory: project,
    });
    await session.dispose();
    const events = exchanges.flatMap(({ id, question, answer }) => [
      { type: 'input.received', inputID: id, text: question, delivery: 'steer' },
      { type: 'turn.started', turnID: id },
      { type: 'input.taken', inputID: id },
      { type: 'step.finished', messageID: `${id}-answer`, parts: [{ type: 'text', text: answer }] },
      { type: 'turn.finished', turnID: id, status: 'done', summary: answer, files: [] },
    ]);
    const lines = events.map((event, index) => `${JSON.stringify({ seq: index + 2, time: 1, ...event })}\n`);
    appendFileSync(join(dataDirectory, 'sessions', session.id, 'events.jsonl'), lines.join(''));
    return ['--session', session.id];
  },
  async pi() {
    const timestamp = new Date().toISOString();
    const counts = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    const usage = { ...counts, totalTokens: 0, cost: { ...counts, total: 0 } };
    const made = { api: 'openai-completions', provider: 'mock', model: 'm', usage, stopReason: 'stop' };
    const entries = exchanges
      .flatMap(({ question, answer }) => [
        { role: 'user', content: question, timestamp: 1 },
        { role: 'assistant', content: [{ type: 'text', text: answer }], ...made, timestamp: 1 },
      ])
      .map((message, index) => ({
        type: 'message',
        id: `e${index}`,
        parentId: index ? `e${index - 1}` : null,
        timestamp,
        message,
      }));
    const header = { type: 'session', version: 3, id: crypto.randomUUID(), timestamp, cwd: project };
    const file = join(temporaryFolder(), 'session.jsonl');
    writeFileSync(file, [header, ...entries].map((entry) => `${JSON.stringify(entry)}\n`).join(''));
    return ['--session', file];
  },
};
const resume = { Kerf: await STORE.Kerf(), pi: await STORE.pi() };

/** Starts one, and waits until its footer and `shown` are there and it has echoed a key. */
async function usable(name: Name, args: string[] = [], shown = '', cwd = project): Promise<Pty> {
  const pty = launch(name, args, cwd);
  await pty.shows(TAKES_KEYS);
  await pty.shows('%');
  await pty.shows(shown);
  await pty.type('§', '§');
  return pty;
}

async function raceStarts(title: string, start: (name: Name) => Promise<Pty>): Promise<void> {
  const of = (name: Name): Contender =>
    contender({ run: () => start(name), check: (pty) => pty[Symbol.asyncDispose]() });
  report(title, await race({ Kerf: of('Kerf'), pi: of('pi') }, { rounds: 11, warmUp: 2 }), {
    baseline: 'pi',
  });
}

/** Each key is a letter that has not been on the screen, and is then deleted off the clock. */
async function echoTimes(pty: Pty, firstLetter: number): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < KEYS; index++) {
    const letter = String.fromCodePoint(firstLetter + index);
    const start = performance.now();
    await pty.type(letter, letter);
    times.push(performance.now() - start);
    await pty.type('\x7f', '');
    await sleep(30 + (index % 7) * 3);
  }
  return times;
}

async function raceEchoes(): Promise<void> {
  const times = { idle: { Kerf: [], pi: [] }, streaming: { Kerf: [], pi: [] } } as Record<
    string,
    Record<Name, number[]>
  >;
  for (let round = 0; round < 3; round++) {
    for (const name of round % 2 ? NAMES.toReversed() : NAMES) {
      await using pty = await usable(name, await STORE[name](), LAST_ANSWER);
      await sleep(1000);
      times.idle?.[name].push(...(await echoTimes(pty, 0x410)));
      await pty.type('stream\r', 'Streaming.');
      await sleep(3000);
      times.streaming?.[name].push(...(await echoTimes(pty, 0x100)));
      // The reply must not have failed before the last key.
      await pty.type('', 'Streaming.');
    }
  }
  for (const [state, { Kerf, pi }] of Object.entries(times)) {
    const title = `A key's echo in a session of ${MESSAGES} messages, ${state}`;
    report(title, { Kerf: spreadOf(Kerf), pi: spreadOf(pi) }, { baseline: 'pi' });
  }
}

/** pi is left out, as its completion needs `fd`, which it would download. */
async function timeCompletion(): Promise<void> {
  const results: Record<string, Spread> = {};
  for (const count of [100, FILES]) {
    const nameOf = (index: number): string => `file${String(index).padStart(7, '0')}x.ts`;
    const files = Array.from({ length: count }, (_, index) => [
      `src/part${index % 300}/${nameOf(index)}`,
      '',
    ]);
    await using pty = await usable('Kerf', [], '', await temporaryProject(Object.fromEntries(files)));
    const times: number[] = [];
    for (let index = 0; index <= KEYS; index++) {
      const name = nameOf(Math.floor(((count - 1) * index) / KEYS));
      await pty.type('\x15', '');
      await sleep(100);
      const start = performance.now();
      await pty.type(`@${name.slice(3, -3)}`, name);
      times.push(performance.now() - start);
    }
    results[`${count} files`] = spreadOf(times.slice(1));
    results[`${count} files, the first time`] = spreadOf(times.slice(0, 1));
  }
  report('From typing @name to its match, in Kerf', results, { baseline: '100 files' });
}

await raceStarts('Start to a prompt that echoes a key', (name) => usable(name));
await raceStarts(`The same, resuming ${MESSAGES} messages`, (name) =>
  usable(name, resume[name], LAST_ANSWER),
);
await raceEchoes();
await timeCompletion();
