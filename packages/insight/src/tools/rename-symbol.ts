import type { ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { cutText } from '@kerf/schema/text';
import { z } from 'zod';
import type { ChangeResult } from '../project/answers.ts';
import type { ChangeOptions } from '../project/project.ts';
import type { ProjectOf } from '../project/projects.ts';
import { askOptions, readsProject } from './asking.ts';

const MAX_SHOWN_CHARS = 8000;
const MAX_DESCRIBED = 100;

/** The input of `rename_symbol`. */
export interface RenameSymbolInput {
  name: string;
  newName: string;
  in?: string;
  dryRun?: boolean;
}

export function renameSymbolTool(projectOf: ProjectOf): ToolDefinition<RenameSymbolInput, ChangeResult> {
  /** The files that each call said it would write. They are what was allowed, so they are its scope. */
  const described = new Map<string, Set<string>>();
  const keyOf = (input: RenameSymbolInput, { workspace }: WorkspaceCall): string =>
    JSON.stringify([workspace.id, input.name, input.newName, input.in]);
  const rename = async (
    input: RenameSymbolInput,
    call: WorkspaceCall,
    options: ChangeOptions,
  ): Promise<ChangeResult> =>
    (await projectOf(call.workspace)).rename(
      { name: input.name, to: input.newName, in: input.in || undefined },
      { ...askOptions(call), ...options },
    );

  return {
    name: 'rename_symbol',
    description:
      'Rename a symbol in every file, or change nothing if any place is unsure. `in`: its file, or file:line.',
    input: z.object({
      name: z.string().min(1),
      newName: z.string().min(1),
      in: z.string().optional(),
      dryRun: z.boolean().optional(),
    }),
    async describe(input, call) {
      if (input.dryRun) return readsProject();
      // A call that would fail reports its error when it runs.
      const planned = await rename(input, call, { dryRun: true }).catch(() => undefined);
      described.set(keyOf(input, call), new Set(planned?.files));
      if (described.size > MAX_DESCRIBED) described.delete(described.keys().next().value as string);
      if (!planned) return readsProject();
      return {
        requests: planned.files.map((resource) => ({ action: 'edit', resource })),
        preview: async () => ({ diff: planned.diff }),
      };
    },
    show: ({ dryRun }, output) => ({
      kind: 'edit',
      title: dryRun ? 'Preview renaming' : 'Rename',
      diff: output?.diff,
    }),
    run(input, call) {
      const scope = input.dryRun ? undefined : described.get(keyOf(input, call));
      return rename(input, call, { dryRun: input.dryRun, inScope: scope && ((path) => scope.has(path)) });
    },
    render: ({ summary, applied, files, diff }) =>
      cutText(`${summary}\n${applied ? files.join('\n') : diff}`, MAX_SHOWN_CHARS),
  };
}
