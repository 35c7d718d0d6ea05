import type { WorkspaceSource } from '@kerf/sandbox/tools';
import { gitDiffTool } from './git-diff.ts';
import { grepTool } from './grep.ts';
import { globTool, listFilesTool } from './listing-tools.ts';

export type SearchTools = {
  grep: ReturnType<typeof grepTool>;
  glob: ReturnType<typeof globTool>;
  list_files: ReturnType<typeof listFilesTool>;
  git_diff: ReturnType<typeof gitDiffTool>;
};

export function searchTools(source: WorkspaceSource): SearchTools {
  return {
    grep: grepTool(source),
    glob: globTool(source),
    list_files: listFilesTool(source),
    git_diff: gitDiffTool(source),
  };
}
