import type { Workspace } from '@kerf/sandbox';
import type { Finding } from '@kerf/schema';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';

export type CallerCheck = (edit: {
  workspace: Workspace;
  path: string;
  before: string | undefined;
  after: string;
}) => Promise<Finding[]>;

/** For the `afterEdit` option of `codingTools`: reports new syntax errors, and callers that no longer fit. */
export function callerCheck(options: ProjectOptions = {}): CallerCheck {
  const projectOf = lazyProjects('callerCheck', options);
  return async ({ workspace, ...edit }) => (await projectOf(workspace)).checkEdit(edit);
}
