import {
  type CallContext,
  type CallDescription,
  ConfigError,
  callContextOf,
  type DescribesCalls,
  type ToolTraits,
  traitsMetadata,
} from '@kerf/schema';
import { parseInput } from '@kerf/schema/internal';
import type { ModelMessage, Tool, ToolExecutionOptions } from 'ai';
import { z } from 'zod';
import { redacting, redactorOf } from '../secrets/redactor.ts';
import type { Workspace } from '../workspace.ts';
import type { WorkspaceRun } from '../workspace-run.ts';
import { holding } from './holding.ts';

export type WorkspaceSource = Workspace | WorkspaceRun;

export type WorkspaceTool<Input, Output> = Tool<Input & { workspace?: string }, Output> &
  DescribesCalls<Input & { workspace?: string }>;

export type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>;

/** What a tool is given besides its input. */
export interface ToolCall {
  workspace: Workspace;
  context: CallContext;
  signal?: AbortSignal;
  /** The AI SDK's id for the call, and the messages that led to it. */
  origin?: { callID: string; messages: readonly ModelMessage[] };
}

export interface ToolDefinition<Input, Output> {
  name: string;
  description: string;
  input: z.ZodObject & z.ZodType<Input>;
  /** Each is false unless given. */
  traits: Partial<ToolTraits>;
  /** What the call would do, without side effects. */
  describe(input: Input, call: ToolCall): CallDescription | Promise<CallDescription>;
  run(input: Input, call: ToolCall): Promise<Output>;
  /** What the model reads. It may be called again later, on a stored result. */
  render(output: Output, input: Input): string | ModelOutput;
}

/** An AI SDK tool that works on a workspace, or on any workspace of a run. */
export function defineTool<Input, Output>(
  source: WorkspaceSource,
  definition: ToolDefinition<Input, Output>,
): WorkspaceTool<Input, Output> {
  const { name, description, traits } = definition;
  const schema = isRun(source)
    ? definition.input.extend({ workspace: z.string().optional() })
    : definition.input;

  async function enter<Result>(
    raw: unknown,
    work: (input: Input, workspace: Workspace) => Result | Promise<Result>,
  ): Promise<Result> {
    // The AI SDK checks the input too, but `execute` is also called directly.
    const input = parseInput(name, schema as z.ZodType<Input & { workspace?: string }>, raw);
    const workspace = isRun(source) ? await source.get(input.workspace) : source;
    return redacting(redactorOf(workspace), () => holding(workspace, async () => work(input, workspace)));
  }

  const tool = {
    description,
    inputSchema: schema,
    metadata: traitsMetadata({ readOnly: false, untrusted: false, outbound: false, ...traits }),
    describeCall: (raw: unknown, context: CallContext = {}): Promise<CallDescription> =>
      enter(raw, (input, workspace) => definition.describe(input, { workspace, context })),
    execute: (raw: unknown, options?: ToolExecutionOptions<unknown>): Promise<Output> =>
      enter(raw, (input, workspace) => {
        const signal = options?.abortSignal;
        signal?.throwIfAborted();
        const origin = options?.messages && { callID: options.toolCallId, messages: options.messages };
        return definition.run(input, { workspace, context: callContextOf(options), signal, origin });
      }),
    toModelOutput: ({ input, output }: { input: Input; output: Output }): ModelOutput => {
      try {
        const rendered = definition.render(output, input);
        return typeof rendered === 'string' ? { type: 'text', value: rendered } : rendered;
      } catch {
        // A throw here would end the run, and a stored result may have any shape.
        return { type: 'text', value: JSON.stringify(output) ?? '' };
      }
    },
  };
  return tool as unknown as WorkspaceTool<Input, Output>;
}

export function isRun(source: WorkspaceSource): source is WorkspaceRun {
  return 'runId' in source;
}

/** Refuses what is neither a workspace nor a run, such as a path or a promise of one. */
export function checkSource(owner: string, source: unknown): void {
  if (typeof source === 'object' && source !== null && ('runId' in source || 'exec' in source)) return;
  throw new ConfigError(`${owner} needs a workspace or a run, such as \`await openLocalWorkspace('.')\`.`);
}
