export { type ChangeStore, openChangeStore, readJson } from '../changes/change-store.ts';
export { combineRecords } from '../changes/combine.ts';
export { type DiffOptions, diffRecords } from '../changes/diff.ts';
export { type Disk, openDisk } from '../changes/disk.ts';
export { type JournalPlace, openJournal, removeJournals } from '../changes/journal.ts';
export { nameFiles } from '../changes/name-files.ts';
export { planRestore } from '../changes/plan-restore.ts';
export {
  asFile,
  byPath,
  type ChangeRecord,
  type FileRecord,
  fileChangesOf,
  type Head,
} from '../changes/record.ts';
export type { WritingCall } from '../changes/recorder.ts';
export { restoreFiles, saveReplaced } from '../changes/restore.ts';
export { openSnapshotStore, releaseSnapshots } from '../changes/snapshot-store.ts';
export { compareSnapshots, copyBlobs, snapshotVisibleFiles } from '../changes/snapshots.ts';
export {
  type ChangeTracker,
  hostFolderOf,
  type TrackedChanges,
  trackChanges,
} from '../changes/track-changes.ts';
export { withhold } from '../changes/withhold.ts';
