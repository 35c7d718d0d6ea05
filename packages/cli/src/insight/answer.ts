import type { AskOptions, Project } from '@kerf/insight';
import { createKerf, type Kerf } from '@kerf/runtime';
import { jsonLine, messageOf, printable } from '@kerf/schema/text';
import { abortOnInterrupt, EXIT, errorField } from '../exit.ts';
import type { AgentFlags, FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { askOnTerminal } from '../sandbox/ask-on-terminal.ts';
import { approveWithinSandbox, sandboxOptions } from '../sandbox/options.ts';
import { prepare } from '../settings/prepare.ts';
import { canAsk, canRedraw } from '../terminal/paint.ts';

export interface AnswerFlags extends FolderFlags, Pick<AgentFlags, 'yes' | 'sandbox' | 'network' | 'addDir'> {
  json?: boolean;
  in?: string;
}

export type Question<Answer> = (project: Project, options: AskOptions, kerf: Kerf) => Promise<Answer>;

/** Queries the project, and prints the answer as `linesOf` or JSON. `undefined` if rejected or interrupted. */
export async function answer<Answer>(
  flags: AnswerFlags,
  question: Question<Answer>,
  linesOf: (answer: Answer) => readonly string[] = () => [],
): Promise<Answer | undefined> {
  using stopping = abortOnInterrupt();
  try {
    const found = await ask(flags, question, stopping.signal);
    const lines = flags.json ? [] : linesOf(found);
    process.stdout.write(flags.json ? jsonLine(found) : lines.map((line) => `${printable(line)}\n`).join(''));
    return found;
  } catch (error) {
    if (stopping.signal.aborted) {
      process.exitCode = EXIT.interrupted;
      return undefined;
    }
    const failure = errorField(error);
    if (failure.error.code !== 'validation') throw error;
    if (flags.json) process.stdout.write(jsonLine(failure));
    // The error lists one location per line, and the log would join them.
    const [first = '', ...places] = messageOf(error).split('\n');
    log.error(first);
    for (const place of places) process.stderr.write(`${printable(place)}\n`);
    process.exitCode = EXIT.failed;
    return undefined;
  }
}

async function ask<Answer>(
  flags: AnswerFlags,
  question: Question<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const kerf = await createKerf({
    settings: prepare(flags),
    log,
    ask: flags.yes ? approveWithinSandbox({ canAsk: false }) : canAsk() ? askOnTerminal : undefined,
    sandbox: sandboxOptions(flags),
    allowWideFolder: true,
  });
  await using project = await kerf.openProject();
  using progress = showProgress();
  return await question(project, { signal, onProgress: progress.update }, kerf);
}

const QUIET_MS = 700;
const MIN_FILES = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Tells of work that takes a while, on stderr: in one line on a terminal, and elsewhere in a line now and then. */
function showProgress(): Disposable & { update(progress: { done: number; total: number }): void } {
  const redraws = canRedraw(process.stderr);
  let due = performance.now() + QUIET_MS;
  let isDrawn = false;
  function clear(): void {
    if (isDrawn) process.stderr.write(CLEAR_LINE);
    isDrawn = false;
  }
  return {
    update({ done, total }) {
      if (done === total) return clear();
      if (total < MIN_FILES || performance.now() < due || !log.shows('info')) return;
      due = performance.now() + (redraws ? 100 : 3000);
      const text = `Read ${done.toLocaleString('en')} of ${total.toLocaleString('en')} files`;
      if (!redraws) return log.info(text);
      process.stderr.write(CLEAR_LINE + text);
      isDrawn = true;
    },
    [Symbol.dispose]: clear,
  };
}
