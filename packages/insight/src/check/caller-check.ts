import type { Workspace } from '@kerf/sandbox';
import type { Finding } from '@kerf/schema';
import type { Edit } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';

/** Reports the problems that one edit has brought. */
export type CallerCheck = (edit: Edit & { workspace: Workspace }) => Promise<Finding[]>;

/** For the `afterEdit` option of `codingTools`: reports new syntax errors, and callers that no longer fit. */
export function callerCheck(options: ProjectOptions = {}): CallerCheck {
  const projectOf = lazyProjects('callerCheck', options);
  return async ({ workspace, ...edit }) => (await projectOf(workspace)).checkEdit(edit);
}
