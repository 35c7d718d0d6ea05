import type { AskOptions, Project } from '@kerf/insight';
import type { Kerf } from '@kerf/runtime';
import { createKerf } from '@kerf/runtime';
import { jsonLine, messageOf, printable } from '@kerf/schema/utils';
import { EXIT, errorField } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { abortOnInterrupt } from '../interrupts.ts';
import { approve } from '../kerf-options.ts';
import { log } from '../log.ts';
import { prepare } from '../settings/prepare.ts';
import { showProgress } from './progress.ts';

export interface AnswerFlags extends FolderFlags {
  json?: boolean;
  in?: string;
  yes?: boolean;
}

export interface Question<Answer> {
  ask(project: Project, options: AskOptions, kerf: Kerf): Promise<Answer>;
  /** For a person. It is made safe for a terminal afterwards. */
  lines(answer: Answer): readonly string[];
}

/** Puts a question to the project, and prints the answer. It gives none if the question was refused or cut off. */
export async function answer<Answer>(
  flags: AnswerFlags,
  question: Question<Answer>,
): Promise<Answer | undefined> {
  using stopping = abortOnInterrupt();
  try {
    const found = await ask(flags, question, stopping.signal);
    const lines = flags.json ? [] : question.lines(found);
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
    // A refusal lists its places one a line, which the log would run together.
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
    ask: flags.yes ? approve : undefined,
    allowWideFolder: true,
  });
  await using project = await kerf.openProject();
  using progress = showProgress();
  return await question.ask(project, { signal, onProgress: progress.update }, kerf);
}
