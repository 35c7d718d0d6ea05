export { type CodingTools, type CodingToolsOptions, codingTools } from './coding-tools.ts';
export type { AfterEdit, EditedText } from './files/after-edit.ts';
export type { ApplyPatchInput, ApplyPatchResult } from './files/apply-patch.ts';
export type { EditFileInput, EditFileResult, MultiEditInput, MultiEditResult } from './files/edit-tools.ts';
export { readAttachment } from './files/read/attachment.ts';
export type {
  ReadBytesResult,
  ReadFileInput,
  ReadFileResult,
  ReadImageResult,
  ReadTextResult,
} from './files/read/results.ts';
export { createToolMemory, type ToolMemory } from './files/tool-memory.ts';
export type { WriteFileInput, WriteFileResult } from './files/write-file.ts';
export * from './limits.ts';
export type { GitDiffInput, GitDiffResult } from './search/git-diff.ts';
export type { GrepInput, GrepMatch, GrepResult } from './search/grep.ts';
export type { GlobInput, GlobResult, ListFilesInput, ListFilesResult } from './search/listing-tools.ts';
export type { BashInput } from './shell/bash-tool.ts';
export type { BashKillInput, BashOutputInput } from './shell/job-tools.ts';
export type * from './shell/results.ts';
