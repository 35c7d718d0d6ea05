import { fstatSync } from 'node:fs';
import { checkTask } from '@kerf/backend-contract';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { log } from '../log.ts';

const INPUT_MAX_BYTES = 4 * 1024 * 1024;
const SILENCE_MS = 1000;

/** The task given as words, followed by any piped input. */
export async function readTask(words: string): Promise<string> {
  const input = fstatSync(0);
  const piped = input.isFIFO() || input.isSocket() || input.isFile() ? await readInput() : '';
  const task = [words.trim(), piped.trimEnd()].filter(Boolean).join('\n\n');
  if (task === '')
    throw new ConfigError('There is no task. Give one, as in: kerf run "fix the failing test"');
  try {
    checkTask(task);
  } catch (error) {
    throw new ConfigError(messageOf(error));
  }
  return task;
}

async function readInput(): Promise<string> {
  const hint = 'Waiting for piped input to end. If there is none, run kerf with </dev/null.';
  const silence = setTimeout(log.warn, SILENCE_MS, hint);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin) {
      size += chunk.length;
      if (size > INPUT_MAX_BYTES) {
        throw new ConfigError(
          'The piped input is over 4 MiB. Save it in the project, and name the file in the task.',
        );
      }
      chunks.push(chunk);
    }
  } finally {
    clearTimeout(silence);
  }
  const decoded = decodeText(Buffer.concat(chunks));
  if (!decoded)
    throw new ConfigError(
      'The piped input is not text. Save it in the project, and name the file in the task.',
    );
  return decoded.text.replaceAll('\r\n', '\n');
}
