import type { Session } from '@kerf/agent';
import { log } from '../log.ts';
import { paintFor } from '../terminal/paint.ts';
import { showActivity } from '../terminal/plain/activity.ts';
import { askApprovals } from '../terminal/plain/approvals.ts';
import { openLineTerminal } from '../terminal/plain/line-terminal.ts';

/** For a run that a person watches: shows what it is doing on stderr, and asks its questions there. */
export function attend(session: Session, { json }: { json?: boolean }): Disposable {
  const { stderr } = process;
  const terminal = openLineTerminal(stderr);
  // Lines of JSON on the same screen would be drawn over.
  const activity = !json && log.shows('info') ? showActivity(session, terminal, paintFor(stderr)) : undefined;
  const approvals = askApprovals(session, terminal, stderr);
  return {
    [Symbol.dispose](): void {
      for (const part of [approvals, activity, terminal]) part?.[Symbol.dispose]();
    },
  };
}

/** Asks the questions of several attempts, one attempt at a time, so that no answer can go to another's question. */
export function attendAll(): Disposable & { add(session: Session, number: number): void } {
  const { stderr } = process;
  const terminal = openLineTerminal(stderr);
  const numbers = new Map<Session, number>();
  const isAsking = ({ state }: Session): boolean => state.pendingPermissions.length > 0;
  let current: { session: Session; approvals: Disposable } | undefined;

  function advance(): void {
    if (current && isAsking(current.session)) return;
    current?.approvals[Symbol.dispose]();
    current = undefined;
    const session = [...numbers.keys()].find(isAsking);
    if (!session) return;
    terminal.print(`Attempt ${numbers.get(session)} asks:`);
    current = { session, approvals: askApprovals(session, terminal, stderr) };
  }

  return {
    add(session, number) {
      numbers.set(session, number);
      session.subscribe((event) => 'seq' in event && advance());
    },
    [Symbol.dispose](): void {
      for (const part of [current?.approvals, terminal]) part?.[Symbol.dispose]();
    },
  };
}
