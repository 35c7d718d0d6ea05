import type { Session } from '@kerf/agent';
import { shellQuote } from '@kerf/sandbox/internal';
import { type FileChange, KerfError } from '@kerf/schema';
import { counted } from '../terminal/figures.ts';
import type { Paint } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';

const FILES_SHOWN = 30;

/** Takes back the session's last turn, and says what that did. `undefined` when there is none. */
export async function undoTurn(session: Session, force: boolean, paint: Paint): Promise<string | undefined> {
  const result = await session.undo({ force }).catch(offerForce);
  if (!result) return undefined;
  const { info, messages, turns } = session.state;
  const input = messages.find(({ role, turnID }) => role === 'user' && turnID === result.turnID);
  const task = input?.role === 'user' ? input.text : info.title;
  const added = new Set(
    turns
      .find(({ id }) => id === result.turnID)
      ?.files.filter(isAdded)
      .map(({ path }) => path),
  );
  const files = result.files.map(
    ({ path }) => `  ${added.has(path) ? 'removed ' : 'restored'} ${oneLine(path)}`,
  );
  const more = files.length - FILES_SHOWN;
  const copyBack =
    result.savedTo && `cp -RP ${shellQuote(`${result.savedTo}/.`)} ${shellQuote(info.directory)}`;
  return [
    `Took back "${oneLine(task, 60)}":`,
    ...files.slice(0, FILES_SHOWN),
    ...(more > 0 ? [`  and ${counted(more, 'more file')}`] : []),
    ...(copyBack
      ? [paint('dim', 'What this replaced is saved. To get it back:'), `  ${oneLine(copyBack)}`]
      : []),
    paint('dim', 'Undo does not restore ignored files, or anything outside the folder.'),
  ].join('\n');
}

function offerForce(error: unknown): never {
  if (!(error instanceof KerfError) || error.code !== 'undo_conflict') throw error;
  throw new KerfError(error.code, `${error.message} Add --force to undo all the same; a copy is kept.`);
}

function isAdded({ change }: FileChange): boolean {
  return change === 'added';
}
