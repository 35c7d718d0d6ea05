import type { SessionState, Turn } from './state.ts';

/** Whether a turn changed files and was not undone. */
export function stands({ files, undone }: Turn): boolean {
  return files.length > 0 && !undone;
}

/** The turn that an undo would take back. One that worked on a copy is passed over. */
export function turnToUndo({ turns }: SessionState): Turn | undefined {
  return turns.findLast((turn) => stands(turn) && turn.undoable);
}

/** The files of a turn that undos have taken back. */
export function undoneFiles({ undos = [] }: SessionState, turnID: string): Set<string> {
  return new Set(undos.flatMap((undo) => (undo.turnID === turnID ? undo.paths : [])));
}
