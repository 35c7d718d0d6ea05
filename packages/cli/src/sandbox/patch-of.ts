import type { Session } from '@kerf/agent';

export interface Patch {
  diff: string;
  /** Why it can't be applied as a whole. */
  flaw?: string;
}

/** A turn's patch. Where none could be made, the readable diff is all that is left of the work. */
export async function patchOf(
  session: Session,
  turn: { id: string; files: readonly unknown[] },
): Promise<Patch> {
  const exact = await session.diff(turn.id, { binary: true, guarded: true });
  if (exact?.diff || turn.files.length === 0) return { diff: exact?.diff ?? '' };
  return {
    diff: (await session.diff(turn.id))?.diff ?? '',
    flaw: 'the patch is incomplete, as the changes are over 64 MiB or the workspace broke',
  };
}
