import {
  type Authorize,
  callContextOf,
  describeCall,
  finishedCall,
  ToolDeniedError,
  traitsOf,
  withCallContext,
} from '@kerf/schema';
import { lastValueOf } from '@kerf/schema/async';
import { parseOptions } from '@kerf/schema/parse';
import type { Tool, ToolExecutionOptions, ToolSet } from 'ai';
import { createGate, type Gate } from './gate.ts';
import { type BeforeToolExecution, optionsSchema, type PermissionOptions } from './options.ts';
import { createSdkApprovals, type SdkApprovals, type ToolApproval } from './tool-approval.ts';

/** Applies the permission rules to tool calls. */
export interface Guard {
  /** Decides on a call that is already described, for a loop that runs tools itself. */
  authorize: Authorize;
  /** The same tools, each call of which is judged first. A refusal throws a `ToolDeniedError`. */
  wrap<Tools extends ToolSet>(tools: Tools): Tools;
  /** For the AI SDK's `toolApproval` setting: what would ask becomes its approval request. */
  toolApproval(tools: ToolSet): ToolApproval;
  /** Decides on a host that a confined command is waiting to reach. It fits `askHost` of `@kerf/sandbox-local`. */
  askHost(request: { host: string; port: number }, options?: { signal?: AbortSignal }): Promise<boolean>;
  /** Whether the rules let this file's text be shown without asking. */
  mayRead(path: string): boolean;
  /** The secret values in guarded files below `hostRoot`, to keep out of a command's output. */
  secretValues(): Promise<string[]>;
  /** The absolute paths of the user's credentials, and `options.privatePaths`. They ask even inside the root. */
  privatePaths: readonly string[];
}

/** A public name stands for its two web ports. Anything else is approved a port at a time. */
function hostResource(host: string, port: number): string {
  const isPublicName = /\.[a-z][^.:]*$/.test(host) && !host.endsWith('.localhost');
  if (isPublicName && (port === 443 || port === 80)) return host;
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Makes a guard for one run: taint, once set, lasts as long as the guard. */
export function createGuard(options: PermissionOptions): Guard {
  parseOptions('createGuard', optionsSchema, options);
  const gate = createGate(options);
  const sdk = createSdkApprovals(gate);
  const hook = options.beforeToolExecution;
  return {
    async authorize(call) {
      const said = await hook?.(call);
      if (said && 'refuse' in said) return { allowed: false, reason: said.refuse };
      if (said && 'input' in said && said.input !== call.input) {
        return {
          allowed: false,
          reason: 'beforeToolExecution changed the input, which only wrapped tools can take.',
        };
      }
      return gate.decide(call);
    },
    wrap: (tools) => wrapTools(tools, { gate, sdk, hook }),
    toolApproval: sdk.forTools,
    async askHost({ host, port }, { signal } = {}) {
      const decision = await gate.decide({
        callID: `network_${crypto.randomUUID()}`,
        tool: 'bash',
        input: { host, port },
        traits: { readOnly: false, untrusted: false, outbound: true },
        requests: [{ action: 'network', resource: hostResource(host, port) }],
        signal,
      });
      return decision.allowed;
    },
    mayRead: gate.mayRead,
    secretValues: gate.secretValues,
    privatePaths: gate.privatePaths,
  };
}

interface Guards {
  gate: Gate;
  sdk: SdkApprovals;
  hook: BeforeToolExecution | undefined;
}

type CallOptions = ToolExecutionOptions<unknown>;

function wrapTools<Tools extends ToolSet>(tools: Tools, guards: Guards): Tools {
  const wrapped = Object.entries(tools).map(([name, tool]) => [name, wrapTool(name, tool, tools, guards)]);
  return Object.fromEntries(wrapped);
}

function wrapTool(name: string, tool: Tool, tools: ToolSet, { gate, sdk, hook }: Guards): Tool {
  const { execute } = tool;
  if (!execute) return tool;
  const traits = traitsOf(tool);
  const feedback = new Map<string, string>();

  async function admit(given: unknown, options: CallOptions): Promise<[unknown, CallOptions]> {
    const { toolCallId: callID, abortSignal: signal, messages } = options;
    const said = await hook?.({ callID, tool: name, input: given, traits, signal });
    if (said && 'refuse' in said) throw new ToolDeniedError(said.refuse);
    const input = said && 'input' in said ? said.input : given;

    gate.taint.notice(messages, tools);
    const outer = callContextOf(options);
    const description = await describeCall(name, tool, input, outer);
    const call = { ...description, callID, tool: name, input, traits, signal };
    const decision = await gate.decide(call, (question) => sdk.redeem(callID, question, messages));
    if (!decision.allowed) throw new ToolDeniedError(decision.reason);
    signal?.throwIfAborted();

    if (decision.feedback) feedback.set(callID, decision.feedback);
    else feedback.delete(callID);
    const mayRead = (path: string): boolean =>
      (outer.mayRead?.(path) ?? true) && (decision.context.mayRead?.(path) ?? true);
    const mayFetch = (url: string): boolean =>
      (outer.mayFetch?.(url) ?? true) && (decision.context.mayFetch?.(url) ?? true);
    return [input, withCallContext(options, { ...decision.context, mayRead, mayFetch })];
  }

  const stream = async function* (
    input: unknown,
    options: CallOptions = {} as CallOptions,
  ): AsyncGenerator<unknown> {
    const admitted = await admit(input, options);
    try {
      const result = execute.apply(tool, admitted);
      if (Symbol.asyncIterator in Object(result)) yield* result;
      else yield await result;
    } finally {
      // An error can quote a stranger as well as a result can.
      if (traits.untrusted) gate.taint.set();
    }
  };

  // The AI SDK must be told at once whether a call streams, and only a generator shows that before it runs.
  const streams = Object.prototype.toString.call(execute) === '[object AsyncGeneratorFunction]';
  return {
    ...tool,
    execute: streams ? stream : (input, options) => lastValueOf(stream(input, options)),
    toModelOutput: withFeedback(tool, feedback),
  } as Tool;
}

type ToModelOutput = NonNullable<Tool['toModelOutput']>;

/** Wraps a tool so that its result is followed by the note that the person gave with their approval. */
function withFeedback(tool: Tool, feedback: ReadonlyMap<string, string>): ToModelOutput {
  return async (call) => {
    const { toolCallId = '', output } = finishedCall(call);
    const shown = (await tool.toModelOutput?.(call)) ?? plainOutput(output);
    const said = feedback.get(toolCallId);
    if (said === undefined || shown.type === 'execution-denied') return shown;
    const note = `The user approved this call, and said: ${said}`;
    if (shown.type === 'content') return { ...shown, value: [...shown.value, { type: 'text', text: note }] };
    const text = typeof shown.value === 'string' ? shown.value : JSON.stringify(shown.value);
    return { type: shown.type.startsWith('error') ? 'error-text' : 'text', value: `${text}\n\n${note}` };
  };
}

function plainOutput(output: unknown): Awaited<ReturnType<ToModelOutput>> {
  if (typeof output === 'string') return { type: 'text', value: output };
  return { type: 'json', value: JSON.parse(JSON.stringify(output) ?? 'null') };
}
