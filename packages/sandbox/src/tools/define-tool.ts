import { ConfigError } from '@kerf/schema';
import { z } from 'zod';
import type { Workspace } from '../workspace.ts';
import type { WorkspaceRun } from '../workspace-run.ts';
import { holding } from './activity.ts';
import { defineSourceTool, type FramedCall, type FramedTool, type ToolFrame } from './frame-tool.ts';

export type WorkspaceSource = Workspace | WorkspaceRun;

export type WorkspaceTool<Input, Output> = FramedTool<Input & { workspace?: string }, Output>;

export interface WorkspaceCall extends FramedCall {
  workspace: Workspace;
}

export interface ToolDefinition<Input, Output> extends ToolFrame<Input, Output, WorkspaceCall> {
  input: z.ZodObject & z.ZodType<Input>;
}

/** An AI SDK tool that works on a workspace, or on any workspace of a run. */
export function defineTool<Input, Output>(
  source: WorkspaceSource,
  definition: ToolDefinition<Input, Output>,
): WorkspaceTool<Input, Output> {
  type Addressed = Input & { workspace?: string };
  const schema = isRun(source)
    ? definition.input.extend({ workspace: z.string().optional() })
    : definition.input;

  async function enter<Result>(
    input: Addressed,
    work: (workspace: Workspace) => Result | Promise<Result>,
  ): Promise<Result> {
    const workspace = isRun(source) ? await source.get(input.workspace) : source;
    return holding(workspace, async () => work(workspace));
  }

  return defineSourceTool<Addressed, Output>(source, {
    ...definition,
    input: schema as z.ZodType<Addressed>,
    describe: (input, call) =>
      enter(input, (workspace) => definition.describe(input, { ...call, workspace })),
    run: (input, call) => enter(input, (workspace) => definition.run(input, { ...call, workspace })),
  });
}

export function isRun(source: WorkspaceSource): source is WorkspaceRun {
  return 'runId' in source;
}

/** Refuses what is neither a workspace nor a run, such as a path or a promise of one. */
export function checkSource(owner: string, source: unknown): void {
  if (typeof source === 'object' && source !== null && ('runId' in source || 'exec' in source)) return;
  throw new ConfigError(`${owner} needs a workspace or a run, such as \`await openLocalWorkspace('.')\`.`);
}
