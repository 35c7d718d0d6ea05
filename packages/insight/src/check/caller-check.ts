import type { Workspace } from '@kerf/sandbox';
import type { Finding } from '@kerf/schema';
import { familyOf } from '../files/languages.ts';
import type { Edit } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import { lazyProjects } from '../project/projects.ts';
import { dataParser } from './data-syntax.ts';

/** Reports the problems that one edit has brought. */
export type CallerCheck = (edit: Edit & { workspace: Workspace }) => Promise<Finding[]>;

/** For the `afterEdit` option of `codingTools`: reports new syntax errors, and callers that no longer fit. */
export function callerCheck(options: ProjectOptions = {}): CallerCheck {
  const projectOf = lazyProjects('callerCheck', options);
  // Opening the project loads its parsers, which a note or a stylesheet has no use for.
  return async ({ workspace, ...edit }) =>
    familyOf(edit.path) || dataParser(edit.path) ? (await projectOf(workspace)).checkEdit(edit) : [];
}
