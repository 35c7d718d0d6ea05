import type { Workspace } from '../workspace.ts';

/** Where a workspace with an idle limit keeps its `Hold`. Registered, so that every copy of this package agrees. */
export const HOLD: unique symbol = Symbol.for('kerf.hold');

export type Hold = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Keeps a workspace from counting as idle until `work` ends. */
export function holding<Result>(workspace: Workspace, work: () => Promise<Result>): Promise<Result> {
  const hold = (workspace as { [HOLD]?: Hold })[HOLD];
  return hold ? hold(work) : work();
}

/** Where a run, and each of its workspaces, keeps its `WaitingCalls`. */
export const WAITING: unique symbol = Symbol.for('kerf.waiting');

/** The calls that were proposed and have not run: someone may be deciding on them. */
export interface WaitingCalls {
  readonly size: number;
  propose(call: string): void;
  /** `step` is the same for the calls of one step. */
  start(call: string, step: number): void;
}

export function trackWaitingCalls(): WaitingCalls {
  const stepsSince = new Map<string, Set<number>>();
  return {
    get size() {
      return stepsSince.size;
    },
    propose: (call) => void stepsSince.set(call, new Set()),
    start(call, step) {
      stepsSince.delete(call);
      // Nobody reports a refusal, but a run gets past a step only once all its calls are decided.
      for (const [other, steps] of stepsSince) if (steps.add(step).size > 1) stepsSince.delete(other);
    },
  };
}

/** `undefined` where no idle limit needs to know. */
export function waitingCallsOf(source: object): WaitingCalls | undefined {
  return (source as { [WAITING]?: WaitingCalls })[WAITING];
}
