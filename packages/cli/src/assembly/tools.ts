import { codingTools } from '@kerf/coding-tools';
import type { Workspace } from '@kerf/sandbox';
import type { ToolSet } from 'ai';
import type { Settings } from '../settings/load.ts';

/** The tools that the command gives a model. */
export function defaultTools(workspace: Workspace, _settings: Settings): ToolSet {
  return {
    ...codingTools(workspace),
  };
}
