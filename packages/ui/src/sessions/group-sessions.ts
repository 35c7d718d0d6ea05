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
    const text = `${titleOf(session)} ${folderOf(session)} ${session.worktree?.branch ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return [...Map.groupBy(found, folderOf)];
}

/** A session in a worktree belongs with the folder that it was made from. */
export function folderOf({ worktree, directory }: SessionSummary): string {
  return worktree?.mainDirectory ?? directory;
}

/** As much of the end of a folder's path as tells it from the others. */
export function distinctName(folder: string, all: readonly string[]): string {
  const parts = folder.split('/');
  for (let count = 1; count < parts.length; count++) {
    const name = parts.slice(-count).join('/');
    if (!all.some((other) => other !== folder && other.endsWith(`/${name}`))) return name || folder;
  }
  return folder;
}
