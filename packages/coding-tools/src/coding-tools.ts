import type { Workspace, WorkspaceRun } from '@kerf/sandbox';
import { instructionMemoryFor } from '@kerf/sandbox/files';
import { checkSource, defineTool, type WorkspaceTool } from '@kerf/sandbox/tools';
import { callback, parseOptions } from '@kerf/schema/parse';
import { z } from 'zod';
import type { AfterEdit } from './files/after-edit.ts';
import { type ApplyPatchInput, type ApplyPatchResult, applyPatchTool } from './files/apply-patch.ts';
import {
  type EditFileInput,
  type EditFileResult,
  editFileTool,
  type MultiEditInput,
  type MultiEditResult,
  multiEditTool,
} from './files/edit-tools.ts';
import type { ReadFileInput, ReadFileResult } from './files/read/results.ts';
import { readFileTool } from './files/read-file.ts';
import { createToolMemory, type ToolMemory } from './files/tool-memory.ts';
import { type WriteFileInput, type WriteFileResult, writeFileTool } from './files/write-file.ts';
import { OUTPUT_LOG_MAX_BYTES } from './limits.ts';
import { type GitDiffInput, type GitDiffResult, gitDiffTool } from './search/git-diff.ts';
import { type GrepInput, type GrepResult, grepTool } from './search/grep.ts';
import {
  type GlobInput,
  type GlobResult,
  globTool,
  type ListFilesInput,
  type ListFilesResult,
  listFilesTool,
} from './search/listing-tools.ts';
import { type BashInput, bashTool } from './shell/bash-tool.ts';
import { type BashKillInput, type BashOutputInput, bashKillTool, bashOutputTool } from './shell/job-tools.ts';
import type { BashJobResult, BashKillResult, BashOutputResult, BashResult } from './shell/results.ts';

export interface CodingToolsOptions {
  /** A command is ended when one of its streams passes this. 64 MiB by default. */
  outputLogMaxBytes?: number;
  /** Whether reads, writes and edits attach the repository's instructions. True by default. */
  repositoryInstructions?: boolean;
  /** Whether commands use the project's `.venv`, `node_modules/.bin` and the like. True by default. */
  projectEnvironment?: boolean;
  /** Sends a command's errors to its `stdout`, so that the two keep their order, as in a terminal. */
  mergeOutput?: boolean;
  /** Adds `apply_patch`, the way of editing that OpenAI's models are trained on. */
  applyPatch?: boolean;
  /** Told of each file that `read_file` has read, as to start its language server. It is not waited for. */
  afterRead?: (file: { workspace: Workspace; path: string }) => void;
  /** Called once text is written. What it returns is shown to the model. */
  afterEdit?: AfterEdit;
  /** From `createToolMemory`, to carry what was read over to these tools. By default they have their own. */
  memory?: ToolMemory;
}

export type CodingTools = {
  read_file: WorkspaceTool<ReadFileInput, ReadFileResult>;
  write_file: WorkspaceTool<WriteFileInput, WriteFileResult>;
  edit_file: WorkspaceTool<EditFileInput, EditFileResult>;
  multi_edit: WorkspaceTool<MultiEditInput, MultiEditResult>;
  grep: WorkspaceTool<GrepInput, GrepResult>;
  glob: WorkspaceTool<GlobInput, GlobResult>;
  list_files: WorkspaceTool<ListFilesInput, ListFilesResult>;
  git_diff: WorkspaceTool<GitDiffInput, GitDiffResult>;
  bash: WorkspaceTool<BashInput, BashResult | BashJobResult>;
  bash_output: WorkspaceTool<BashOutputInput, BashOutputResult>;
  bash_kill: WorkspaceTool<BashKillInput, BashKillResult>;
};

const optionsSchema = z.strictObject({
  outputLogMaxBytes: z.int().min(1).default(OUTPUT_LOG_MAX_BYTES),
  repositoryInstructions: z.boolean().default(true),
  projectEnvironment: z.boolean().default(true),
  mergeOutput: z.boolean().default(false),
  applyPatch: z.boolean().default(false),
  afterRead: callback<NonNullable<CodingToolsOptions['afterRead']>>().optional(),
  afterEdit: callback<AfterEdit>().optional(),
  memory: z
    .custom<ToolMemory>((value) => Object(value).hashes instanceof Map, 'must come from createToolMemory()')
    .default(createToolMemory),
});

/** The eleven coding tools, as an AI SDK `ToolSet`. On a run, each also takes `workspace`. */
export function codingTools(
  source: Workspace | WorkspaceRun,
  options: CodingToolsOptions & { applyPatch: true },
): CodingTools & { apply_patch: WorkspaceTool<ApplyPatchInput, ApplyPatchResult> };
export function codingTools(source: Workspace | WorkspaceRun, options?: CodingToolsOptions): CodingTools;
export function codingTools(source: Workspace | WorkspaceRun, options: CodingToolsOptions = {}): CodingTools {
  checkSource('codingTools', source);
  const { repositoryInstructions, ...given } = parseOptions('codingTools', optionsSchema, options);
  const markFresh = repositoryInstructions ? instructionMemoryFor(source) : undefined;
  const settings = { ...given, markFresh };
  return {
    read_file: defineTool(source, readFileTool(settings)),
    write_file: defineTool(source, writeFileTool(settings)),
    edit_file: defineTool(source, editFileTool(settings)),
    multi_edit: defineTool(source, multiEditTool(settings)),
    ...(settings.applyPatch && { apply_patch: applyPatchTool(source, settings) }),
    grep: defineTool(source, grepTool),
    glob: defineTool(source, globTool),
    list_files: defineTool(source, listFilesTool),
    git_diff: defineTool(source, gitDiffTool),
    bash: bashTool(source, settings.outputLogMaxBytes, settings),
    bash_output: bashOutputTool(source),
    bash_kill: bashKillTool(source),
  };
}
