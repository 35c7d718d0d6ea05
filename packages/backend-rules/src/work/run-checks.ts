import type { TaskOutcome } from '@kerf/backend-contract';
import type { VerifyOptions } from '@kerf/insight';
import { describeCheck, type Verification } from '@kerf/schema';
import { done, look, type RequestJob, stuck } from './job.ts';
import { block, code, list, paragraphs } from './markdown.ts';

/** Done only when the checks ran and passed. A check may write, so a question is only told what they are. */
export async function runChecks(job: RequestJob, mode: 'quick' | 'full' | 'test'): Promise<TaskOutcome> {
  if (job.question) {
    const { text } = await look(job, 'find_checks', {}, async (options) => {
      const planned = await job.project.plannedChecks({ ...options, mode });
      const lines = planned.map(({ command, directory }) => `${code(command)} in ${code(directory)}`);
      const order = mode === 'quick' ? 'run the build' : 'run the tests';
      const advice = `Nothing was run, as this is a question. Say "${order}" to have them run.`;
      return {
        text: lines.length > 0 ? paragraphs(list('The commands are', lines), advice) : 'No checks found.',
      };
    });
    return done(text);
  }
  const verification = await verify(job, { mode });
  if (verification.status !== 'passed') return { ...stuck(block(verification.summary)), verification };
  return { ...done(mode === 'quick' ? 'The build passed.' : 'The tests passed.'), verification };
}

/** Each command is judged on its own, as a call that may write. */
export async function verify({ project, task }: RequestJob, options: VerifyOptions): Promise<Verification> {
  const { authorize, signal, emit } = task;
  const verification = await project.verify({
    ...options,
    authorize,
    signal,
    onCommand: (check) => emit({ type: 'notice', level: 'info', text: `Running ${describeCheck(check)}` }),
  });
  emit({ type: 'verification.finished', verification });
  return verification;
}
