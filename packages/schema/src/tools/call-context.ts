import type { Job } from '../session/parts.ts';

/** Decisions that reach a tool for one call. Without them a tool stays inside the root. */
export interface CallContext {
  /** Absolute paths outside the root, with all below them, that this call may use. Never widens a sandbox. */
  grantedPaths?: readonly string[];
  /** Paths that the call names and that confinement keeps from it, although the call itself was approved. */
  closedPaths?: readonly string[];
  /** Values from files that the call may not read. A command's output must not show them. */
  secretValues?: readonly string[];
  /** Whether a search or a diff may show this file's content. The path is in the form of a `read` resource. */
  mayRead?: (path: string) => boolean;
  /** Whether a fetch may follow a redirect to this URL. */
  mayFetch?: (url: string) => boolean;
  /** Where long output is kept, as the workspace sees it. Tools may read it. The default is `scratch`. */
  outputDirectory?: string;
  /**
   * Makes a filter for one stream of output that is to be stored. It gives each chunk with the session's secrets
   * replaced, less any end that may start one. Called with no chunk, it gives what it held back.
   */
  redactStream?: () => (chunk?: Uint8Array) => Uint8Array;
  /** Changes when earlier results leave the model's view, so that what is sent once is sent again. */
  epoch?: string;
  /** Set when a subagent makes the call. What a tool remembers of one conversation must not reach another. */
  subagentID?: string;
  /** The `sha256` of each source of instructions that the model already has by another way. */
  knownInstructions?: ReadonlySet<string>;
  /** Set when a person is shown each edit, whose result then has a `diff` of the files that this allows. */
  showsDiff?: (path: string) => boolean;
  /** Takes a running call's output, for display only. */
  onOutput?: (text: string) => void;
  /** Keeps this call's result before the model when the history is compacted, as a skill's instructions need. */
  pin?: () => void;
  /** Told of work that goes on after the call has returned, so that what it changes counts as the call's. */
  onBackground?: (ended: Promise<unknown>, job?: BackgroundJob) => void;
}

/** Background work that a person can see and end. Its `status` and `exitCode` are read again when it has ended. */
export interface BackgroundJob extends Readonly<Job> {
  kill?(): Promise<void>;
}

/** The call context in the options that the AI SDK passes to `execute`. */
export function callContextOf(options: { context?: unknown } | undefined): CallContext {
  return (options?.context as { kerf?: CallContext } | undefined)?.kerf ?? {};
}

/** The same options, with `added` laid over their call context. */
export function withCallContext<Options extends { context?: unknown }>(
  options: Options,
  added: CallContext,
): Options {
  const kerf = { ...callContextOf(options), ...added };
  return { ...options, context: { ...(options.context as object | undefined), kerf } };
}

/** What `toModelOutput` is given. */
export interface FinishedCall<Input, Output> {
  toolCallId?: string;
  input?: Input;
  output: Output;
}

/** What `toModelOutput` was given. The AI SDK passes the whole call, and Mastra the output alone. */
export function finishedCall<Input, Output>(given: FinishedCall<Input, Output>): FinishedCall<Input, Output> {
  const fields = Object(given);
  const isCall = 'output' in fields && ('toolCallId' in fields || 'input' in fields);
  return isCall ? given : { output: given as Output };
}
