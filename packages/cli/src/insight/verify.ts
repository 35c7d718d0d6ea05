import type { Verification } from '@kerf/schema';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import type { AnswerFlags } from './answer.ts';
import { answer } from './answer.ts';

const EXIT_CODES: Record<Verification['status'], number> = {
  passed: EXIT.done,
  failed: EXIT.failed,
  'no-checks': EXIT.unchecked,
  'not-run': EXIT.unchecked,
};

/** Checks every package. The change is what is uncommitted, so a failure is old if the last commit has it too. */
export async function verify(mode: 'quick' | 'full', flags: AnswerFlags): Promise<void> {
  const result = await answer(flags, {
    ask: (project, options) =>
      project.verify({
        ...options,
        mode,
        onCommand: ({ command, directory }) =>
          log.info(`Running ${command}${directory === '.' ? '' : ` in ${directory}`}`),
      }),
    lines: ({ summary }: Verification) => [summary],
  });
  if (result) process.exitCode = EXIT_CODES[result.status];
}
