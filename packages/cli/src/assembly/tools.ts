import { codingTools } from '@kerf/coding-tools';
import { callerCheck, insightTools } from '@kerf/insight';
import type { Workspace } from '@kerf/sandbox';
import { webTools } from '@kerf/tool-web';
import type { ToolSet } from 'ai';
import type { Settings } from '../settings/load.ts';
import type { Choices } from './choices.ts';
import { projectOptions } from './project-options.ts';
import { webOptions } from './web-options.ts';

/** The tools that the command gives a model. */
export function defaultTools(workspace: Workspace, settings: Settings, choices?: Choices): ToolSet {
  const project = projectOptions(settings, choices);
  return {
    ...codingTools(workspace, { afterEdit: callerCheck(project) }),
    ...insightTools(workspace, project),
    ...webTools(webOptions(settings.web)),
  };
}
