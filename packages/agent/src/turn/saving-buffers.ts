import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { editedPaths } from '@kerf/backend-contract';
import { untilAborted } from '@kerf/schema/async';
import type { TurnChanges } from '../changes/turn-changes.ts';
import type { ChangePlace } from '../changes/turn-record.ts';
import type { EventLog } from '../log/event-log.ts';

/** Unsaved text is saved just before a call is recorded, as the user's own, so that undo keeps it. */
export function savingBuffers(
  log: EventLog,
  changes: TurnChanges,
  { workspace: { buffers }, dataDirectory }: ChangePlace,
  signal: AbortSignal,
): TurnChanges {
  if (!buffers) return changes;

  /** No undo brings back what a save replaces, so it goes beside what an undo replaces. */
  function keep(path: string, disk: Uint8Array): void {
    if (!dataDirectory) return;
    const undone = join(dataDirectory, 'undone');
    mkdirSync(undone, { recursive: true, mode: 0o700 });
    const copy = join(mkdtempSync(join(undone, `${Date.now()}-`)), basename(path));
    writeFileSync(copy, disk, { mode: 0o600 });
    const text = `Saving your editor's text of ${path}. What the disk held is kept in ${copy}`;
    log.append({ type: 'notice', level: 'info', text });
  }

  return {
    ...changes,
    async beginCall(call, decision) {
      if (decision.allowed)
        await untilAborted(buffers.save([...editedPaths(call), ...(decision.writes ?? [])], keep), signal);
      await changes.beginCall(call, decision);
    },
  };
}
