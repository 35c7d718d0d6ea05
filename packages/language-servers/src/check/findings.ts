import type { Finding } from '@kerf/schema';
import { readTexts } from '../server/documents.ts';
import type { Session } from '../server/server.ts';
import type { CheckedEdit } from '../types.ts';
import type { PlacedError } from './new-errors.ts';

const UNREADABLE = 'Compiler error, in a file that may not be read.';
/** A long literal is cut short with dots. */
const QUOTED = /(?<=["'`])[^"'`]{4,}?(?=(\.\.\.|…)?(["'`]|$))/g;

/** A message prints a constant's value as its type. So it loses the strings of the files that may not be read. */
export async function findingsOf(
  session: Session,
  errors: readonly PlacedError[],
  mayRead: CheckedEdit['mayRead'] = () => true,
): Promise<Finding[]> {
  if (errors.length === 0) return [];
  const denied = session.files().filter((path) => !mayRead(path));
  const texts = [...(await readTexts(session.workspace, denied)).values()];
  const isSecret = (words: string): boolean =>
    texts.some((text) => ['"', "'", '`'].some((quote) => text?.includes(quote + words)));
  return errors.map(({ path, line, message }) => ({
    path,
    line,
    message: mayRead(path) ? message.replace(QUOTED, (words) => (isSecret(words) ? '…' : words)) : UNREADABLE,
  }));
}
