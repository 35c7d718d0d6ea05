import { describeRestore, explainConflict, type Session, type UndoOptions } from '@kerf/agent';
import { printable } from '@kerf/schema/text';
import type { Paint } from '../terminal/paint.ts';

export interface RestoreRequest extends UndoOptions {
  action: 'undo' | 'redo';
  /** What a command's name follows: `kerf ` in a shell, and `/` in a conversation. */
  prefix: string;
}

/** Undoes or redoes, and says what that did. `undefined` when there was nothing to do. */
export async function restoreAndReport(
  session: Session,
  { action, prefix, ...options }: RestoreRequest,
  _paint?: Paint,
): Promise<string | undefined> {
  const result = await session[action](options).catch(explainConflict);
  return result && printable(describeRestore(session.state, action, result, prefix));
}
