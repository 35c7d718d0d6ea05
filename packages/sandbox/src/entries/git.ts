export { git, gitStatus, lsFiles, type StatusEntry } from '../repository/git.ts';
export { workingDiff } from '../repository/working-diff.ts';
