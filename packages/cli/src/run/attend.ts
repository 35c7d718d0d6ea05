import type { Session } from '@kerf/agent';
import { log } from '../log.ts';
import { showActivity } from '../terminal/live/activity.ts';
import { askApprovals } from '../terminal/live/approvals.ts';
import { openTerminal } from '../terminal/live/open-terminal.ts';
import { paintFor } from '../terminal/paint.ts';

/** For a run that a person watches: shows what it is doing on stderr, and asks its questions there. */
export function attend(session: Session, { json }: { json?: boolean }, interrupt: () => void): Disposable {
  const { stderr } = process;
  const terminal = openTerminal(stderr, {
    onStop(key) {
      if (key !== 'escape' || !session.skipChecks()) interrupt();
    },
  });
  // Lines of JSON on the same screen would be drawn over.
  const activity = !json && log.shows('info') ? showActivity(session, terminal, paintFor(stderr)) : undefined;
  const approvals = askApprovals(session, terminal, stderr);
  return {
    [Symbol.dispose](): void {
      for (const part of [approvals, activity, terminal]) part?.[Symbol.dispose]();
    },
  };
}
