export { changeFiles } from './change-files.ts';
export { changedSinceRead, type EditedFile, editFiles, type FileEdit } from './edit-files.ts';
export { collectInstructions } from './instructions/collect.ts';
export {
  type AttachedInstructions,
  formatFresh,
  type InstructionMemory,
  instructionMemoryFor,
} from './instructions/memory.ts';
export { diagnosticKey, formatInstructions } from './instructions/sources.ts';
export { confine, isOutput, isWithin, type Located, locate, missingPath } from './paths.ts';
export { FILE_MAX_BYTES, hashBytes, readMany, readWholeFile, statOfFile } from './read-file.ts';
export { type Splice, spliceBytes } from './splice-bytes.ts';
export { decodeText } from './text.ts';
export { unifiedDiff } from './unified-diff.ts';
