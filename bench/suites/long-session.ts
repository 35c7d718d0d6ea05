import assert from 'node:assert/strict';
import { callTool, runKerf, startModelServer, temporaryProject } from '@kerf/testing';
import { report, scale, spreadOf } from '../measure.ts';

const STEPS = 3000 * scale;
/** Long enough to span several compactions. */
const SAMPLE = 300;
const NOTES = 50;

const notes = Array.from({ length: NOTES }, (_, n) => [`notes/${n}.txt`, `This is note ${n}.\n`.repeat(10)]);
const cwd = await temporaryProject(Object.fromEntries(notes), { git: true });
const times: number[] = [];
let summaries = 0;
await using server = await startModelServer(({ toolNames }) => {
  server.requests.length = 0;
  if (toolNames.length === 0) return `Summary ${++summaries}.`;
  const step = times.push(performance.now());
  // The limit differs each time, so that no call is taken for a repeat.
  return step > STEPS
    ? 'Done.'
    : callTool('read_file', { path: `notes/${step % NOTES}.txt`, limit: 10 + step });
});
const env = { ...server.env, OPENAI_MODEL_CONTEXT_WINDOW: '32000' };
const { exitCode, stderr } = await runKerf(['run', 'Read the notes', '--max-steps', `${STEPS * 2}`], {
  cwd,
  env,
});
assert.ok(exitCode === 0 && summaries > 0, String(stderr).slice(-2000));

const around = (end: number): ReturnType<typeof spreadOf> =>
  spreadOf(
    times.slice(end - SAMPLE, end).map((time, index) => (times[end - SAMPLE + index + 1] ?? 0) - time),
  );
report(
  `One step of a session with ${summaries} compactions`,
  { 'around step 300': around(300 + SAMPLE / 2), 'at the end': around(STEPS) },
  { baseline: 'around step 300' },
);
