export type { GitDiffResult } from './git-diff.ts';
export type { GrepMatch, GrepResult } from './grep.ts';
export type { GlobResult, ListFilesResult } from './listing-tools.ts';
export { searchTools } from './search-tools.ts';
