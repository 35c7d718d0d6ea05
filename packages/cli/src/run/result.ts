import type { Turn } from '@kerf/schema';
import { whyUntested } from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/utils';
import { EXIT } from '../exit.ts';
import { log } from '../log.ts';
import { diffText } from '../terminal/diff-text.ts';
import { turnFacts } from '../terminal/event-text.ts';

export interface RunResult {
  sessionID: string;
  turn: Turn;
  diff: string;
}

/** Prints the answer and the diff, and sets the exit code. `more` adds fields to the last line of `--json`. */
export async function printResult(
  result: RunResult,
  json: boolean | undefined,
  more: object = {},
): Promise<void> {
  const { sessionID, turn, diff } = result;
  const { status, summary, files, steps, usage, verification } = turn;
  if (json) {
    const details = {
      sessionID,
      turnID: turn.id,
      files,
      steps,
      usage,
      verification,
      untested: whyUntested(turn),
    };
    process.stdout.write(jsonLine({ type: 'result', status, summary, diff, ...details, ...more }));
  } else await printForPerson(result);
  if (status === 'failed') log.error(summary);
  process.exitCode =
    status === 'done' ? EXIT.done : status === 'interrupted' ? EXIT.interrupted : EXIT.failed;
}

async function printForPerson({ sessionID, turn, diff }: RunResult): Promise<void> {
  const { stdout } = process;
  const prose = stdout.isTTY ? (await import('../terminal/markdown.ts')).markdownFor(stdout) : printable;
  const answer = turn.status === 'done' || turn.status === 'stuck' ? prose(turn.summary.trim()) : '';
  const parts = [answer && `${answer}\n`, diffText(diff, stdout)].filter(Boolean);
  stdout.write(stdout.isTTY && parts.length > 0 ? ['', ...parts, ''].join('\n') : parts.join('\n'));
  // A failure before any work is told in its one line.
  if (turn.status === 'failed' && turn.steps === 0) return;
  log.info(`Session ${sessionID}`);
  log.info(turnFacts(turn, Date.now()));
}
