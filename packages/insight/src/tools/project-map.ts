import { defineTool, type WorkspaceSource, type WorkspaceTool } from '@kerf/sandbox/tools';
import { z } from 'zod';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions } from './asking.ts';

export interface ProjectMapInput {
  directory?: string;
  tokens?: number;
}

export function projectMapTool(
  source: WorkspaceSource,
  projectOf: ProjectOf,
): WorkspaceTool<ProjectMapInput, { map: string }> {
  return defineTool<ProjectMapInput, { map: string }>(source, {
    name: 'project_map',
    description: 'The most used files and their symbols. A good start in a project that is new to you.',
    input: z.object({ directory: z.string().optional(), tokens: z.int().min(50).max(10_000).optional() }),
    traits: { readOnly: true },
    reads: () => '.',
    show: ({ directory = '' }) => ({ kind: 'read', title: 'Map the project', subject: directory }),
    run: async ({ directory, tokens }, call) => ({
      map: await (await projectOf(call.workspace)).map(
        { directory: directory || undefined, tokens },
        askOptions(call),
      ),
    }),
    render: ({ map }) => map,
  });
}
