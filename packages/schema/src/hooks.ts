import type { ToolResult } from './session/parts.ts';
import type { CallView } from './tools/call-view.ts';

/** What every hook is told. */
export interface HookEvent {
  sessionID: string;
  /** The session's `events.jsonl`, if it is stored. */
  logFile?: string;
  /** Aborts when the turn is interrupted. */
  signal: AbortSignal;
}

export interface ToolHookEvent extends HookEvent {
  callID: string;
  tool: string;
  input: unknown;
  /** The files that the call says it will write or remove. */
  editedPaths: readonly string[];
  /** The call's text edits, if the tool describes them. */
  edits?: CallView['edits'];
}

/** What a hook may answer. With no answer, the work goes on. */
export interface HookResult {
  /** Why the prompt, the call or the end of the turn is refused. After a call, it is what the model must correct. */
  refuse?: string;
  /** Text for the model. */
  context?: string;
  /** A warning for the person. */
  notice?: string;
  /** Before a call: why the person must approve it. No hook can lift a rule. */
  ask?: string;
  /** Before a call: the input to use instead, which the rules then judge. */
  input?: unknown;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook that only observes returns nothing.
type Hook<Event> = (event: Event) => HookResult | void | Promise<HookResult | void>;

/** Functions that run at fixed points of a turn. A `preToolUse` that throws refuses its call; any other only warns. */
export interface Hooks {
  /** Before the first turn that this process runs in a session. */
  sessionStart?: Hook<HookEvent & { source: 'startup' | 'resume' }>;
  userPromptSubmit?: Hook<HookEvent & { prompt: string }>;
  preToolUse?: Hook<ToolHookEvent>;
  /** After a call that succeeded. Files that it changes belong to the turn. */
  postToolUse?: Hook<ToolHookEvent & { result: ToolResult }>;
  /** When the model has answered, before the project's checks. `isRepeat` is true after a refusal. */
  stop?: Hook<HookEvent & { answer: string; isRepeat: boolean }>;
}
