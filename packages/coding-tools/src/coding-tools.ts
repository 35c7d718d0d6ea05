import type { Workspace, WorkspaceRun } from '@kerf/sandbox';
import { instructionMemoryFor } from '@kerf/sandbox/files';
import { checkSource } from '@kerf/sandbox/tools';
import { callback, parseOptions } from '@kerf/schema/utils';
import { z } from 'zod';
import type { AfterEdit } from './files/after-edit.ts';
import { editFileTool, multiEditTool } from './files/edit-tools.ts';
import { readFileTool } from './files/read-file.ts';
import { trackSeenFiles } from './files/seen-files.ts';
import { writeFileTool } from './files/write-file.ts';
import { OUTPUT_LOG_MAX_BYTES } from './limits.ts';
import { searchTools } from './search/search-tools.ts';
import { shellTools } from './shell/shell-tools.ts';

export interface CodingToolsOptions {
  /** A command is ended when one of its streams passes this. 64 MiB by default. */
  outputLogMaxBytes?: number;
  /** Whether reads, writes and edits attach the repository's instructions. True by default. */
  repositoryInstructions?: boolean;
  /** Whether commands use the project's `.venv`, `node_modules/.bin` and the like. True by default. */
  projectEnvironment?: boolean;
  afterEdit?: AfterEdit;
}

export type CodingTools = {
  read_file: ReturnType<typeof readFileTool>;
  write_file: ReturnType<typeof writeFileTool>;
  edit_file: ReturnType<typeof editFileTool>;
  multi_edit: ReturnType<typeof multiEditTool>;
} & ReturnType<typeof searchTools> &
  ReturnType<typeof shellTools>;

const optionsSchema = z.strictObject({
  outputLogMaxBytes: z.int().min(1).default(OUTPUT_LOG_MAX_BYTES),
  repositoryInstructions: z.boolean().default(true),
  projectEnvironment: z.boolean().default(true),
  afterEdit: callback<AfterEdit>().optional(),
});

/** The eleven coding tools, as an AI SDK `ToolSet`. On a run, each also takes `workspace`. */
export function codingTools(source: Workspace | WorkspaceRun, options: CodingToolsOptions = {}): CodingTools {
  checkSource('codingTools', source);
  const { repositoryInstructions, ...given } = parseOptions('codingTools', optionsSchema, options);
  const markFresh = repositoryInstructions ? instructionMemoryFor(source) : undefined;
  const settings = { ...given, markFresh, seenFiles: trackSeenFiles() };
  return {
    read_file: readFileTool(source, settings),
    write_file: writeFileTool(source, settings),
    edit_file: editFileTool(source, settings),
    multi_edit: multiEditTool(source, settings),
    ...searchTools(source),
    ...shellTools(source, settings),
  };
}
