export { changeFiles } from '../files/change-files.ts';
export { type EditedFile, editFiles, type FileEdit, staleFileError } from '../files/edit-files.ts';
export { type EditorFiles, editorBuffers } from '../files/editor-buffers.ts';
export { collectInstructions, includesOf } from '../files/instructions/collect.ts';
export {
  type AttachedInstructions,
  formatFresh,
  type InstructionMemory,
  instructionMemoryFor,
} from '../files/instructions/memory.ts';
export { diagnosticKey, formatInstructions } from '../files/instructions/sources.ts';
export {
  isToolOutput,
  isWithin,
  missingPathError,
  type ResolvedPath,
  resolveAllowedPath,
  resolvePath,
} from '../files/paths.ts';
export { FILE_MAX_BYTES, hashBytes, readMany, readWholeFile, statRegularFile } from '../files/read-file.ts';
export { settledTime } from '../files/settled-time.ts';
export { type Splice, spliceBytes } from '../files/splice-bytes.ts';
export { decodeText } from '../files/text.ts';
export { unifiedDiff } from '../files/unified-diff.ts';
export {
  GENERATED_FOLDERS,
  isInGitFolder,
  isInstalledFile,
} from '../repository/listing/generated-folders.ts';
export { globMatcher } from '../repository/listing/glob-matcher.ts';
export { type FileList, type Listing, listFiles, listingOf } from '../repository/listing/list-files.ts';
export { foldersAbove, fromRaw, namesInput, toRaw } from '../repository/raw-names.ts';
export { filesContaining } from '../repository/search/scan.ts';
export type { SearchMatch } from '../repository/search/search-files.ts';
export { type SearchResult, searchFiles } from '../repository/search/search-files.ts';
