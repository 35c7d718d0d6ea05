export { git, lsFiles } from '../repository/git.ts';
export { gitStatus, type StatusEntry } from '../repository/status.ts';
export { workingDiff } from '../repository/working-diff.ts';
