export { git } from './git.ts';
export { isInGitFolder } from './listing/generated-folders.ts';
export { globMatcher } from './listing/glob-matcher.ts';
export { type FileList, listFiles } from './listing/list-files.ts';
export type { Reverted } from './snapshots/revert.ts';
export { openSnapshots, releaseSnapshots, type Snapshots } from './snapshots/snapshots.ts';
export { type ChangeTracker, type TrackedChanges, trackChanges } from './snapshots/track-changes.ts';
export { gitStatus, type StatusEntry } from './status.ts';
export { workingDiff } from './working-diff.ts';
