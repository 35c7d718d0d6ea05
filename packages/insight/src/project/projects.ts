import type { Workspace } from '@kerf/sandbox';
import { parseOptions } from '@kerf/schema/parse';
import { projectOptionsSchema } from './options.ts';
import type { Project, ProjectOptions } from './project.ts';

export type ProjectOf = (workspace: Workspace) => Promise<Project>;

/** One project for each workspace. The code behind it is loaded at the first question. */
export function lazyProjects(owner: string, options: ProjectOptions): ProjectOf {
  const settings = parseOptions(owner, projectOptionsSchema, options);
  const projects = new WeakMap<Workspace, Promise<Project>>();
  return (workspace) => {
    const project =
      projects.get(workspace) ??
      import('./open-project.ts').then(({ openProject }) => openProject(workspace, settings));
    projects.set(workspace, project);
    return project;
  };
}

/** A few lines on a project for a model: its languages, folders and commands. One with no command has none. */
export async function projectOverview(
  workspace: Workspace,
  options: ProjectOptions & { signal?: AbortSignal } = {},
): Promise<string | undefined> {
  return (await import('../questions/overview.ts')).overviewOf(workspace, options);
}
