import {
  type CallContext,
  type CallDescription,
  type CallView,
  callContextOf,
  type DescribesCalls,
  type FinishedCall,
  finishedCall,
  type ToolTraits,
  traitsMetadata,
} from '@kerf/schema';
import { parseInput } from '@kerf/schema/parse';
import type { ModelMessage, Tool, ToolExecutionOptions } from 'ai';
import type { z } from 'zod';
import { redacting } from '../secrets/redactor.ts';
import type { Workspace, WorkspaceRun } from '../workspace.ts';
import { waitingCallsOf } from './activity.ts';

export type SourceTool<Input, Output> = Tool<Input, Output> & DescribesCalls<Input>;

/** A result as the AI SDK gives it to the model: text, JSON or media. */
export type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>;

/** What a tool is given besides its input. */
export interface SourceCall {
  context: CallContext;
  signal?: AbortSignal;
  /** The AI SDK's id for the call, and the messages that led to it. */
  origin?: { callID: string; messages: readonly ModelMessage[] };
}

export interface SourceToolDefinition<Input, Output, Call = SourceCall> {
  /** Used in error messages. The model sees the key that the tool has in its `ToolSet`. */
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** Each is false unless given. */
  traits?: Partial<ToolTraits>;
  /** What the call would do, without side effects. */
  describe(input: Input, call: Call): CallDescription | Promise<CallDescription>;
  run(input: Input, call: Call): Promise<Output>;
  /** How people are shown a call, and then its output. By default, that is worked out from the names of the fields. */
  show?(input: Input, output?: Output): CallView;
  /** What the model reads: by default, the result as text or JSON. It may be called later, on a stored result. */
  render?(output: Output, input: Input): string | ModelOutput;
}

/** The part of `defineTool` that needs no workspace: it validates input, describes calls and redacts secrets. */
export function defineSourceTool<Input, Output>(
  source: Workspace | WorkspaceRun,
  definition: SourceToolDefinition<Input, Output>,
): SourceTool<Input, Output> {
  const waiting = waitingCallsOf(source);
  const keyOf = (input: Input): string => `${definition.name} ${JSON.stringify(input)}`;
  // The AI SDK checks the input too, but `execute` is also called directly.
  const parse = (raw: unknown): Input => parseInput(definition.name, definition.input, raw);
  // For a framework that gives `toModelOutput` no input.
  const inputs = new WeakMap<object, unknown>();

  const tool = {
    description: definition.description,
    inputSchema: definition.input,
    metadata: traitsMetadata({ readOnly: false, untrusted: false, outbound: false, ...definition.traits }),
    ...(waiting && { onInputAvailable: ({ input }: { input: Input }) => waiting.propose(keyOf(input)) }),
    describeCall: (raw: unknown, context: CallContext = {}): Promise<CallDescription> =>
      redacting(source, async () => {
        const input = parse(raw);
        const description = await definition.describe(input, { context });
        waiting?.propose(keyOf(input));
        return description;
      }),
    execute: (raw: unknown, options?: ToolExecutionOptions<unknown>): Promise<Output> =>
      redacting(source, () => {
        const input = parse(raw);
        const signal = options?.abortSignal;
        const origin = options?.messages && { callID: options.toolCallId, messages: options.messages };
        waiting?.start(keyOf(input), origin?.messages.length ?? 0);
        signal?.throwIfAborted();
        return definition.run(input, { context: callContextOf(options), signal, origin });
      }).then((output) => {
        inputs.set(Object(output), raw);
        return output;
      }),
    showCall: (raw: unknown, output?: Output) => definition.show?.(parse(raw), output),
    toModelOutput: (call: FinishedCall<Input, Output>): ModelOutput => {
      const { output, input = inputs.get(Object(output)) as Input } = finishedCall(call);
      try {
        const rendered = definition.render?.(output, input) ?? asText(output);
        return typeof rendered === 'string' ? { type: 'text', value: rendered } : rendered;
      } catch {
        // A throw here would end the run, and a stored result may have any shape.
        return { type: 'text', value: asText(output) };
      }
    },
  };
  return tool as unknown as SourceTool<Input, Output>;
}

function asText(output: unknown): string {
  return typeof output === 'string' ? output : (JSON.stringify(output) ?? '');
}
