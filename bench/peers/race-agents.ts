import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, startModelServer, temporaryFolder, writeFiles } from '@kerf/testing';
import { execa } from 'execa';
import { report, type Spread, scale, spreadOf } from '../measure.ts';
import { AGENTS, type Agent } from './agents.ts';

const READS = 300 * scale;
const MIXED_STEPS = 100;
const THINKING_MS = 3000;

interface Run {
  firstRequestMs: number;
  firstRequestKilobytes: number;
  totalMs: number;
  peakMegabytes: number;
}

/** What the scripted model has an agent do. */
interface Work {
  steps: number;
  call(agent: Agent, step: number): Answer;
  /** Throws unless the step was carried out. `result` is what the agent sent back. */
  check(step: number, result: string): void;
  /** Kerf has stored nothing of the folder. */
  isNewFolder?: boolean;
  /** How long the first reply takes. It is left out of the total. */
  thinkingMs?: number;
}

const note = (step: number): string => `notes/${step}.txt`;
const notes = Array.from({ length: READS }, (_, step) => [note(step), `This is note ${step}.\n`.repeat(10)]);
writeFiles('.', Object.fromEntries(notes));
const written = (step: number): string => `written/${step}.txt`;
const wasWritten = (step: number): void => assert.equal(readFileSync(written(step), 'utf8'), `${step}\n`);

const reads = (steps: number): Work => ({
  steps,
  call: (agent, step) => agent.read(note(step)),
  check: (step, result) => assert.ok(result.includes(`This is note ${step}.`), result),
});
const ONE_WRITE: Work = {
  steps: 1,
  isNewFolder: true,
  call: (agent) => agent.write(written(0), '0\n'),
  check: wasWritten,
};
const ONE_COMMAND: Work = {
  ...ONE_WRITE,
  call: (agent) => agent.run(`mkdir written && echo 0 > ${written(0)}`),
};
const MIXED: Work = {
  steps: MIXED_STEPS,
  call: (agent, step) => (step % 2 === 0 ? agent.write(written(step), `${step}\n`) : agent.run('true')),
  check: (step, result) => (step % 2 === 0 ? wasWritten(step) : assert.match(result, /no output/)),
};

async function run(agent: Agent, { steps, call, check, isNewFolder, thinkingMs = 0 }: Work): Promise<Run> {
  const seen = { firstRequestMs: 0, firstRequestKilobytes: 0, peakMegabytes: 0 };
  let taken = 0;
  await using server = await startModelServer(async ({ toolNames, bytes, last }) => {
    server.requests.length = 0;
    if (toolNames.length === 0) return 'A title';
    if (taken > 0) check(taken - 1, last);
    else
      Object.assign(seen, { firstRequestMs: performance.now() - start, firstRequestKilobytes: bytes / 1000 });
    if (taken === 0 && thinkingMs > 0) await sleep(thinkingMs);
    if (taken < steps) return call(agent, taken++);
    seen.peakMegabytes =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
    return 'Done.';
  });
  const {
    argv: [command, ...args],
    env,
  } = agent.launch(server.url);
  const data = isNewFolder ? temporaryFolder() : undefined;
  const start = performance.now();
  const child = execa(command, args, {
    env: { ...env, PWD: process.cwd(), KERF_DATA_DIR: data },
    stdin: 'ignore',
  });
  await child;
  const totalMs = performance.now() - start - thinkingMs;
  assert.ok(seen.peakMegabytes > 0, `${command} stopped after ${taken} steps`);
  for (const folder of ['written', data ?? []].flat()) rmSync(folder, { recursive: true, force: true });
  return { ...seen, totalMs };
}

/** Turn about, after one round to warm up. opencode takes minutes over a long run, so it only starts. */
async function runAll(work: Work, rounds: number): Promise<(figure: keyof Run) => Record<string, Spread>> {
  const runs = new Map<string, Run[]>();
  for (let round = -1; round < rounds; round++) {
    for (const [name, agent] of Object.entries(AGENTS)) {
      if (name === 'opencode' && (work.steps > 0 || scale > 1 || process.env.KERF_BENCH_ROWS)) continue;
      const result = await run(agent, round < 0 ? reads(0) : work);
      if (round >= 0) runs.set(name, [...(runs.get(name) ?? []), result]);
    }
  }
  return (figure) =>
    Object.fromEntries([...runs].map(([name, all]) => [name, spreadOf(all.map((one) => one[figure]))]));
}

const baseline = 'pi';
const rounds = scale > 1 ? 3 : 9;
const total = async (title: string, work: Work): Promise<void> =>
  report(title, (await runAll(work, rounds))('totalMs'), { baseline });

const ROWS: Record<string, () => Promise<void>> = {
  async start() {
    const figures = await runAll(reads(0), rounds);
    report('Start to first request', figures('firstRequestMs'), { baseline });
    report('Size of the first request', figures('firstRequestKilobytes'), { baseline, unit: 'kB' });
  },
  write: () => total('A whole run with one write, in a new folder', ONE_WRITE),
  command: () => total('The same with a command that writes', ONE_COMMAND),
  thinking: () =>
    total(`The same, less ${THINKING_MS / 1000} s of thinking before it`, {
      ...ONE_COMMAND,
      thinkingMs: THINKING_MS,
    }),
  mixed: () => total(`${MIXED_STEPS} steps, writes and true by turns`, MIXED),
  async reads() {
    const figures = await runAll(reads(READS), scale > 1 ? 1 : 5);
    report(`${READS} reads`, figures('totalMs'), { baseline });
    report('Their peak memory', figures('peakMegabytes'), { baseline, unit: 'MB' });
  },
};
for (const name of process.env.KERF_BENCH_ROWS?.split(',') ?? Object.keys(ROWS)) await ROWS[name]?.();
