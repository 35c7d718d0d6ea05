import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startModelServer, writeFiles } from '@kerf/testing';
import { execa } from 'execa';
import { report, type Spread, scale, spreadOf } from '../measure.ts';
import { AGENTS, type Agent } from './agents.ts';

const STEPS = 300 * scale;

interface Run {
  firstRequestMs: number;
  firstRequestKilobytes: number;
  totalMs: number;
  peakMegabytes: number;
}

const note = (step: number): string => `notes/${step}.txt`;
const notes = Array.from({ length: STEPS }, (_, step) => [note(step), `This is note ${step}.\n`.repeat(10)]);
writeFiles('.', Object.fromEntries(notes));

/** Runs the agent for this many reads, and checks that each one's text came back. */
async function run(agent: Agent, steps: number): Promise<Run> {
  const seen = { firstRequestMs: 0, firstRequestKilobytes: 0, peakMegabytes: 0 };
  let taken = 0;
  await using server = await startModelServer(({ toolNames, bytes, last }) => {
    server.requests.length = 0;
    if (toolNames.length === 0) return 'A title';
    if (taken === 0)
      Object.assign(seen, { firstRequestMs: performance.now() - start, firstRequestKilobytes: bytes / 1000 });
    else assert.ok(last.includes(`This is note ${taken - 1}.`), last);
    if (taken < steps) return agent.read(note(taken++));
    seen.peakMegabytes =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
    return 'Done.';
  });
  const {
    argv: [command, ...args],
    env,
  } = agent.launch(server.url);
  const start = performance.now();
  const child = execa(command, args, { env: { ...env, PWD: process.cwd() }, stdin: 'ignore' });
  await child;
  assert.ok(seen.peakMegabytes > 0, `${command} stopped after ${taken} steps`);
  return { ...seen, totalMs: performance.now() - start };
}

/** Turn about, after one round to warm up. opencode takes minutes over a long run, so it has only one of those. */
async function runAll(steps: number, rounds: number): Promise<(figure: keyof Run) => Record<string, Spread>> {
  const runs = new Map<string, Run[]>();
  for (let round = -1; round < rounds; round++) {
    for (const [name, agent] of Object.entries(AGENTS)) {
      if (name === 'opencode' && steps > 0 && (round !== 0 || scale > 1)) continue;
      const result = await run(agent, round < 0 ? 0 : steps);
      if (round >= 0) runs.set(name, [...(runs.get(name) ?? []), result]);
    }
  }
  return (figure) =>
    Object.fromEntries([...runs].map(([name, all]) => [name, spreadOf(all.map((one) => one[figure]))]));
}

const short = await runAll(0, 9);
report('Start to first request', short('firstRequestMs'), { baseline: 'pi' });
report('Size of the first request', short('firstRequestKilobytes'), { baseline: 'pi', unit: 'kB' });
const long = await runAll(STEPS, scale > 1 ? 1 : 5);
report(`${STEPS} steps against a scripted model`, long('totalMs'), { baseline: 'pi' });
report('Peak memory of those steps', long('peakMegabytes'), { baseline: 'pi', unit: 'MB' });
