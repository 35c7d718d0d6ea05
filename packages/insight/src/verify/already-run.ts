import { posix } from 'node:path';
import type { ChangeToVerify } from '@kerf/sandbox';
import type { PlannedCheck } from '../project/project.ts';
import { judgeRun, type Run } from './run-check.ts';

type CommandRun = NonNullable<ChangeToVerify['commandsRun']>[number];

/** Equivalent spellings of a command, each with its canonical form. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/ 2>&1$/, ''],
  [/^(npm|pnpm|yarn) run /, '$1 '],
  [/^((uv|poetry) run |(\.\/)?\.?venv\/bin\/)?(python3? -m )?pytest\b/, 'pytest'],
];
/** These change how much a runner prints, or whether it goes on after a failure, and not what it runs. */
const HARMLESS_FLAGS =
  /^(-q|-v+|-B|--quiet|--verbose|--tb=\w+|-count=1|--no-fail-fast|--fail-at-end|--continue)$/;
/** Left to itself, pytest runs no test at all when one file can't be imported. */
const STOPPED_EARLY = /Interrupted: \d+ errors? during collection/;
const TAKES_SUCH_FLAGS = /^(pytest|go test|cargo test|(\S+\/)?(mvn|gradle)w?) /;

/**
 * Gives the result of a check that was already run on the files as they are. Only the check's whole command, in
 * its own folder, counts. Any other command may have changed a file, and so voids the results before it.
 */
export function alreadyRun(
  commands: readonly CommandRun[],
  checks: readonly PlannedCheck[],
  root: string,
): (check: PlannedCheck) => Run | undefined {
  const isRunOf = (check: PlannedCheck, { command, cwd }: CommandRun): boolean =>
    cwd === posix.resolve(root, check.directory) && normalized(command) === normalized(check.command);
  const lastOther = commands.findLastIndex((run) => !checks.some((check) => isRunOf(check, run)));
  const current = commands.slice(lastOther + 1);

  return (check) => {
    const run = current.findLast((each) => isRunOf(check, each));
    if (!run) return undefined;
    if (run.exitCode === 0) return judgeRun(check.kind, 0, run.output ?? '');
    // A failure is compared with the old code's, which takes all of its output, printed with the same flags.
    const isComparable =
      respelled(run.command) === respelled(check.command) && !STOPPED_EARLY.test(run.output ?? '');
    return isComparable && run.output !== undefined
      ? judgeRun(check.kind, run.exitCode, run.output)
      : undefined;
  };
}

function respelled(command: string): string {
  return SPELLINGS.reduce((text, [spelling, usual]) => text.replace(spelling, usual), command.trim());
}

function normalized(command: string): string {
  const text = respelled(command);
  if (!TAKES_SUCH_FLAGS.test(text)) return text;
  return text
    .split(' ')
    .filter((word) => !HARMLESS_FLAGS.test(word))
    .join(' ');
}
