export { type CodingTools, type CodingToolsOptions, codingTools } from './coding-tools.ts';
export type { AfterEdit, EditedText } from './files/after-edit.ts';
export type { EditFileResult, MultiEditResult } from './files/edit-tools.ts';
export type {
  ReadBytesResult,
  ReadFileResult,
  ReadImageResult,
  ReadTextResult,
} from './files/read/results.ts';
export type { WriteFileResult } from './files/write-file.ts';
export {
  LINE_MAX_CHARS,
  LIST_MAX_RESULTS,
  OUTPUT_LOG_MAX_BYTES,
  READ_MAX_CHARS,
  READ_MAX_LINES,
  SEARCH_MAX_RESULTS,
} from './limits.ts';
export type { GitDiffResult } from './search/git-diff.ts';
export type { GrepMatch, GrepResult } from './search/grep.ts';
export type { GlobResult, ListFilesResult } from './search/listing-tools.ts';
export type {
  BashJobResult,
  BashKillResult,
  BashOutputResult,
  BashResult,
  JobStatus,
} from './shell/results.ts';
