import type { Workspace, WorkspaceRun } from '@kerf/sandbox';
import { checkSource, defineTool, type WorkspaceTool } from '@kerf/sandbox/tools';
import type { Verification } from '@kerf/schema';
import type { ChangeResult, Impact } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';
import {
  type FindSymbolInput,
  type FindSymbolResult,
  findSymbolTool,
  type ImpactInput,
  impactTool,
  type ProjectMapInput,
  projectMapTool,
} from './questions.ts';
import { type RenameSymbolInput, renameSymbolTool } from './rename-symbol.ts';
import { type VerifyInput, verifyTool } from './verify.ts';

/** The tools that `insightTools` makes, by name. */
export type InsightTools = {
  project_map: WorkspaceTool<ProjectMapInput, { map: string }>;
  find_symbol: WorkspaceTool<FindSymbolInput, FindSymbolResult>;
  impact: WorkspaceTool<ImpactInput, Impact>;
  rename_symbol: WorkspaceTool<RenameSymbolInput, ChangeResult>;
  verify: WorkspaceTool<VerifyInput, Verification>;
};

/** Tools that know the project, as an AI SDK `ToolSet`. Nothing is read or parsed until one is called. */
export function insightTools(source: Workspace | WorkspaceRun, options: ProjectOptions = {}): InsightTools {
  checkSource('insightTools', source);
  const projectOf = lazyProjects('insightTools', options);
  return {
    project_map: defineTool(source, projectMapTool(projectOf)),
    find_symbol: defineTool(source, findSymbolTool(projectOf)),
    impact: defineTool(source, impactTool(projectOf)),
    rename_symbol: defineTool(source, renameSymbolTool(projectOf)),
    verify: verifyTool(source, projectOf),
  };
}
