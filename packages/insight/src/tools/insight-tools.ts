import type { Workspace, WorkspaceRun } from '@kerf/sandbox';
import { checkSource } from '@kerf/sandbox/tools';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';
import { findSymbolTool } from './find-symbol.ts';
import { impactTool } from './impact.ts';
import { projectMapTool } from './project-map.ts';
import { renameSymbolTool } from './rename-symbol.ts';
import { verifyTool } from './verify.ts';

export type InsightTools = {
  project_map: ReturnType<typeof projectMapTool>;
  find_symbol: ReturnType<typeof findSymbolTool>;
  impact: ReturnType<typeof impactTool>;
  rename_symbol: ReturnType<typeof renameSymbolTool>;
  verify: ReturnType<typeof verifyTool>;
};

/** Tools that know the project, as an AI SDK `ToolSet`. Nothing is read or parsed until one is called. */
export function insightTools(source: Workspace | WorkspaceRun, options: ProjectOptions = {}): InsightTools {
  checkSource('insightTools', source);
  const projectOf = lazyProjects('insightTools', options);
  return {
    project_map: projectMapTool(source, projectOf),
    find_symbol: findSymbolTool(source, projectOf),
    impact: impactTool(source, projectOf),
    rename_symbol: renameSymbolTool(source, projectOf),
    verify: verifyTool(source, projectOf),
  };
}
