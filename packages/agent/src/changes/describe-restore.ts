import { KerfError, type SessionState, UndoConflictError } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { labelOf } from '../commands/arguments.ts';
import type { UndoResult } from '../session/contract.ts';

const FILES_SHOWN = 30;

/** What an undo or a redo did, for a person. `prefix` comes before a command's name: `/`, or `kerf ` in a shell. */
export function describeRestore(
  { info, messages }: SessionState,
  action: 'undo' | 'redo',
  result: UndoResult,
  prefix = '/',
): string {
  const input = messages.find(({ role, turnID }) => role === 'user' && turnID === result.turnID);
  const task = labelOf(input?.role === 'user' ? (input.typed ?? input.text) : info.title, 60);
  const subject = result.conversation ? `the conversation from "${task}"` : `"${task}"`;
  const lines = restoredLines(action, result, prefix);
  return [
    `${action === 'undo' ? 'Took back' : 'Brought back'} ${subject}${lines.length > 0 ? ':' : '.'}`,
    ...lines,
    ...(action === 'undo' ? [`${prefix}redo brings back what this replaced.`] : []),
  ].join('\n');
}

export function restoredLines(action: 'undo' | 'redo', result: UndoResult, prefix = '/'): string[] {
  // The marked files come first, so that a long list does not hide them.
  const marked = new Set(result.duringCommand);
  const files = result.files.toSorted((a, b) => Number(marked.has(b.path)) - Number(marked.has(a.path)));
  const removal = action === 'undo' ? 'added' : 'deleted';
  const lines = files
    .slice(0, FILES_SHOWN)
    .map(
      ({ path, change }) =>
        `  ${change === removal ? 'removed ' : 'restored'} ${path}${marked.has(path) ? ' *' : ''}`,
    );
  if (files.length > FILES_SHOWN) lines.push(`  and ${counted(files.length - FILES_SHOWN, 'more file')}`);
  if (marked.size > 0) {
    lines.push(
      `* Changed while a command ran. If you saved one yourself, use ${prefix}redo, then ${prefix}undo --keep FILE.`,
    );
  }
  return [...lines, ...result.notes].map((line) => line.replace(/[\r\n]/g, ' '));
}

/** Rethrows an error, with the flags that get past it if it is a conflict. */
export function explainConflict(error: unknown): never {
  if (!(error instanceof UndoConflictError)) throw error;
  const remedy =
    'Leave one as it is with --keep FILE, or replace them with --force, which can be taken back.';
  throw new KerfError(error.code, `${error.message} ${remedy}`);
}
