export { type ChangeStore, openChangeStore, readJson } from '../changes/change-store.ts';
export { combineRecords } from '../changes/combine.ts';
export { type DiffOptions, diffRecords } from '../changes/diff.ts';

export { type JournalPlace, openJournal, removeJournals } from '../changes/journal.ts';
export { type ChangeRecord, type FileRecord, fileChangesOf, nameFiles } from '../changes/record.ts';
export type { WritingCall } from '../changes/recorder.ts';
export { planRestore, restoreFiles, saveReplaced } from '../changes/restore.ts';
export { releaseSnapshots } from '../changes/snapshot-store.ts';
export { compareWithSnapshot, recordBetweenSnapshots } from '../changes/snapshots.ts';
export { type ChangeTracker, hostFolderOf, trackChanges } from '../changes/track-changes.ts';
