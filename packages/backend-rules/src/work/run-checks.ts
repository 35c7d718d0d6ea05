import type { Outcome } from '@kerf/backend-contract/internal';
import { done, type Job, look } from './job.ts';
import { block, code, list, paragraphs } from './markdown.ts';

/** Done only when the checks ran and passed. A check may write, so a question is only told what they are. */
export async function runChecks(job: Job, mode: 'quick' | 'full' | 'test'): Promise<Outcome> {
  const { project, task } = job;
  if (job.question) {
    const { text } = await look(job, 'find_checks', {}, async (options) => {
      const planned = await project.plannedChecks({ ...options, mode });
      const lines = planned.map(({ command, directory }) => `${code(command)} in ${code(directory)}`);
      const order = mode === 'quick' ? 'run the build' : 'run the tests';
      const advice = `Nothing was run, as this is a question. Say "${order}" to have them run.`;
      return {
        text: lines.length > 0 ? paragraphs(list('The commands are', lines), advice) : 'No checks found.',
      };
    });
    return done(text);
  }
  // Each command is judged on its own, as a call that may write.
  const { output: verification } = await look(job, 'verify', { mode }, async (options) => {
    const output = await project.verify({ ...options, mode, authorize: task.authorize });
    return { text: output.summary, output };
  });
  task.emit({ type: 'verification.finished', verification });
  const status = verification.status === 'passed' ? 'done' : 'stuck';
  return { status, summary: block(verification.summary), verification };
}
