import type { Session, UndoOptions } from '@kerf/agent';
import { KerfError, UndoConflictError } from '@kerf/schema';
import type { Paint } from '../terminal/paint.ts';
import { counted, oneLine } from '../terminal/printable.ts';

const FILES_SHOWN = 30;

export interface RestoreRequest extends UndoOptions {
  action: 'undo' | 'redo';
  /** What a command's name follows: `kerf ` in a shell, and `/` in a conversation. */
  prefix: string;
}

/** Undoes or redoes, and says what that did. `undefined` when there was nothing to do. */
export async function restoreAndReport(
  session: Session,
  { action, prefix, ...options }: RestoreRequest,
  paint: Paint,
): Promise<string | undefined> {
  const result = await session[action](options).catch(explainConflict);
  if (!result) return undefined;
  const { info, messages } = session.state;
  const input = messages.find(({ role, turnID }) => role === 'user' && turnID === result.turnID);
  const task = oneLine(input?.role === 'user' ? (input.typed ?? input.text) : info.title, 60);

  // The marked files come first, so that a long list does not hide them.
  const marked = new Set(result.duringCommand);
  const files = result.files.toSorted((a, b) => Number(marked.has(b.path)) - Number(marked.has(a.path)));
  const removal = action === 'undo' ? 'added' : 'deleted';
  const lines = files
    .slice(0, FILES_SHOWN)
    .map(
      ({ path, change }) =>
        `  ${change === removal ? 'removed ' : 'restored'} ${oneLine(path)}${marked.has(path) ? ' *' : ''}`,
    );
  if (files.length > FILES_SHOWN) lines.push(`  and ${counted(files.length - FILES_SHOWN, 'more file')}`);
  if (marked.size > 0) {
    lines.push(
      `* Changed while a command ran. If you saved one yourself, use ${prefix}redo, then ${prefix}undo --keep FILE.`,
    );
  }
  return [
    `${action === 'undo' ? 'Took back' : 'Brought back'} "${task}":`,
    ...lines,
    ...result.notes.map((note) => oneLine(note, Number.POSITIVE_INFINITY)),
    ...(action === 'undo' ? [paint('dim', `${prefix}redo brings back what this replaced.`)] : []),
  ].join('\n');
}

function explainConflict(error: unknown): never {
  if (!(error instanceof UndoConflictError)) throw error;
  const remedy =
    'Leave one as it is with --keep FILE, or replace them with --force, which can be taken back.';
  throw new KerfError(error.code, `${error.message} ${remedy}`);
}
