import type { Workspace } from '../workspace.ts';

/** Where a workspace with an idle limit keeps its `Hold`. Registered, so that every copy of this package agrees. */
export const HOLD: unique symbol = Symbol.for('kerf.hold');

export type Hold = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Keeps a workspace from counting as idle until `work` ends. */
export function holding<Result>(workspace: Workspace, work: () => Promise<Result>): Promise<Result> {
  const hold = (workspace as { [HOLD]?: Hold })[HOLD];
  return hold ? hold(work) : work();
}
