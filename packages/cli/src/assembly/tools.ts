import { codingTools } from '@kerf/coding-tools';
import type { Workspace } from '@kerf/sandbox';
import { webTools } from '@kerf/tool-web';
import type { ToolSet } from 'ai';
import type { Settings } from '../settings/load.ts';
import { webOptions } from './web-options.ts';

/** The tools that the command gives a model. */
export function defaultTools(workspace: Workspace, settings: Settings): ToolSet {
  return {
    ...codingTools(workspace),
    ...webTools(webOptions(settings.web)),
  };
}
