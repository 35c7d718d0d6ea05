import type { SessionSummary } from '@kerf/protocol';

export function titleOf(session: { title: string }): string {
  return session.title || 'New session';
}

/** The sessions whose title and folder hold every word of `query`, by folder, in the order given. */
export function groupSessions(
  sessions: readonly SessionSummary[],
  query: string,
): [string, SessionSummary[]][] {
  const words = query.toLowerCase().split(/\s+/);
  const found = sessions.filter((session) => {
    const text = `${titleOf(session)} ${session.directory}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return [...Map.groupBy(found, ({ directory }) => directory)];
}
