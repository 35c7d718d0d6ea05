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
export type { GitDiffResult, GlobResult, GrepMatch, GrepResult, ListFilesResult } from './search/index.ts';
export type {
  BashJobResult,
  BashKillResult,
  BashOutputResult,
  BashResult,
  JobStatus,
} from './shell/results.ts';
