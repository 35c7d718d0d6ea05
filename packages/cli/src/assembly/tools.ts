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
export function defaultTools(
  workspace: Workspace,
  settings: Settings,
  { choices, agent }: { choices?: Choices; agent?: string } = {},
): ToolSet {
  const project = projectOptions(settings, choices);
  // `plan` may run `python --version`, which must not be a program that the project brought.
  const projectEnvironment = agent !== 'plan';
  return {
    ...codingTools(workspace, { afterEdit: callerCheck(project), projectEnvironment }),
    ...insightTools(workspace, project),
    ...webTools(webOptions(settings.web)),
  };
}
