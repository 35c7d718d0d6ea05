import type { Budget, CodingBackend } from '@kerf/backend-contract';
import type { Guard, PermissionOptions } from '@kerf/permissions';
import type { Verifier, Workspace } from '@kerf/sandbox';
import type { EditorFiles, ResolvedPath } from '@kerf/sandbox/files';
import type {
  CommandInfo,
  CommandResult,
  Delivery,
  DeltaEvent,
  FileChange,
  Hooks,
  PermissionAnswer,
  PermissionRequest,
  SandboxPolicy,
  SessionEvent,
  SessionInfo,
  SessionState,
  ToolResult,
  Turn,
  Usage,
} from '@kerf/schema';
import type { LanguageModel, ToolSet } from 'ai';
import type { ListedSession } from '../log/store.ts';
import type { AgentDefinition } from './agents.ts';

/**
 * The sessions in one store. Its errors have the codes `session_not_found`, `session_busy` (open in another
 * process, or asked to undo or compact in mid-turn), `session_closed`, `session_format`, `session_storage` and
 * `undo_conflict`.
 */
export interface Sessions {
  /** Lists sessions, newest first, without those of subagents. A log is read only when its cache is stale. */
  list(): Promise<ListedSession[]>;
  create(options: {
    directory: string;
    title?: string;
    agent?: string;
    model?: string;
    effort?: string;
    sandbox?: SandboxPolicy;
    /** The session that this one works for. It is then left out of `list`, and removed with that one. */
    parentID?: string;
    client?: SessionClient;
  }): Promise<Session>;
  /** Takes the session's lock, and recovers from a crash if there was one. */
  open(id: string, options?: { client?: SessionClient }): Promise<Session>;
  /**
   * Copies a session into a new one, which is not opened. It takes no lock, and leaves out a turn that is running.
   * With `turns`, the copy ends after that many. In another `directory`, its earlier turns can't be undone.
   * `parentID` is as for `create`.
   */
  fork(
    id: string,
    options?: { turns?: number; directory?: string; sandbox?: SandboxPolicy; parentID?: string },
  ): Promise<SessionInfo>;
  /** The conversation and its changes, as Markdown or as one HTML file that loads and runs nothing. It takes no lock. */
  export(id: string, format?: 'markdown' | 'html'): Promise<string>;
  /** What can be typed as `/name` in this folder. `Session.command` runs those that are not prompts. */
  commands(directory: string): Promise<CommandInfo[]>;
  /** The folder's files that best match `query` as a fuzzy search, 20 by default. It leaves out what git ignores. */
  findFiles(directory: string, query: string, options?: { limit?: number }): Promise<string[]>;
  /** The events with a `seq` above `after`. It takes no lock, and so works on a session in use elsewhere. */
  events(id: string, after?: number): Promise<SessionEvent[]>;
  /**
   * A turn's changes as a unified diff: by default, those of the last that changed files and is not undone. It takes
   * no lock.
   */
  diff(id: string, turnID?: string, options?: DiffOptions): Promise<TurnDiff | undefined>;
  /**
   * Runs `write`, which changes no file but `paths`, as the one turn of a new session. What it changes can then be
   * shown and undone like any turn's.
   */
  recordEdit<Result>(
    edit: { directory: string; title: string; paths: readonly string[] },
    write: (sessionID: string) => Promise<Result>,
  ): Promise<Result>;
  /**
   * Takes the last turn of a session that worked on a copy into one that is not open, with its conversation. It can
   * then be shown, undone and carried on as if it had run there.
   */
  adoptTurn(id: string, adoption: Adoption): Promise<void>;
  /** Deletes a session that is not open, and frees its snapshots. */
  remove(id: string): Promise<void>;
  /**
   * Frees the snapshots that no turn needs. It also frees what undoes the turns of sessions last used more than
   * `olderThanMs` ago, 30 days by default, and the copies that undos saved before then.
   */
  prune(options?: { olderThanMs?: number }): Promise<PruneResult>;
}

/** What an editor lends to a session while it has it open. None of it is stored. */
export interface SessionClient {
  /** With these, the model reads unsaved text, and edits reach the editor's buffers. */
  files?: EditorFiles;
  /** Passed on to `equip`. */
  mcpServers?: Record<
    string,
    | { command: string; args: string[]; env: Record<string, string> }
    | { type: string; url: string; headers: Record<string, string> }
  >;
}

/** A session that this process has open. */
export interface Session extends AsyncDisposable {
  readonly id: string;
  readonly state: SessionState;
  /** Calls `listener` with each new event, once `state` includes it. Returns a function that unsubscribes. */
  subscribe(listener: (event: SessionEvent | DeltaEvent) => void): () => void;
  /**
   * Resolves once the input is logged. It starts a turn, unless one is running. The files in `attach`, and those that
   * `text` names as `@path`, are read under the rules when the turn takes the input.
   */
  prompt(
    text: string,
    options?: {
      delivery?: Delivery;
      budget?: Budget;
      attach?: readonly string[];
      uploads?: readonly Upload[];
      /** An id of the caller's own. Input that the session has already is not taken again, so a call can be retried. */
      inputID?: string;
    },
  ): Promise<{ inputID: string }>;
  /** Takes back input that is waiting. False when a turn has already begun to take it. */
  withdraw(inputID: string): boolean;
  /**
   * Runs a line such as `/undo` or `/model`. It gives `undefined`, and does nothing, for a line that belongs in
   * `prompt`. Bad use rejects with a `ValidationError`.
   */
  command(line: string, options?: { budget?: Budget }): Promise<CommandResult | undefined>;
  /**
   * Runs a command of the person's own, between turns: with no model, no rules and no confinement. The model sees
   * its output with the next message, and undo leaves its changes alone. `interrupt` ends it.
   */
  shell(command: string): Promise<{ exitCode?: number; output: string }>;
  /** Ends one of `state.jobs`. False when it is not running. */
  killJob(id: string): Promise<boolean>;
  /** Resolves, with the last turn, once none is running or queued. It rejects only when the log can't be written. */
  idle(): Promise<Turn | undefined>;
  /** Ends the running turn, and resolves once it has ended. Waiting input goes to the turn's `returnedInputs`. */
  interrupt(): Promise<void>;
  /**
   * Starts a turn that only runs the project's checks, with no model. `idle` gives it, with its `verification`. The
   * model is told the result with the next message.
   */
  verify(): Promise<void>;
  /** Whether the project's checks are running at the end of a turn. */
  readonly checking: boolean;
  /** Ends those checks, so that the turn ends untested, or stuck on what has failed so far. False when none run. */
  skipChecks(): boolean;
  /** Answers a pending request. False when it is not pending, since the first answer counts. */
  reply(requestID: string, answer: PermissionAnswer): boolean;
  /** A new agent, model or effort takes effect at the next turn. `equip` reads them from `info`, in any later process too. */
  update(change: { title?: string; agent?: string; model?: string; effort?: string }): void;
  /** Summarises the history now. False when there was too little, or the summary failed. An interrupt rejects it. */
  compact(): Promise<boolean>;
  /** Undoes the last turn that changed files and is not yet undone. Returns `undefined` when there is none. */
  undo(options?: UndoOptions): Promise<UndoResult | undefined>;
  /**
   * Goes back to before one of the person's messages. The files of all turns since go back in one step, or with a
   * conflict nothing does. The log keeps everything, and `redo` takes a rewind back.
   */
  rewind(options: RewindOptions): Promise<RewindResult>;
  /** Takes back the last undo or rewind. `undefined` when there is none. A conversation can come back until it goes on. */
  redo(options?: Omit<UndoOptions, 'only'>): Promise<UndoResult | undefined>;
  /** See `Sessions.diff`. */
  diff(turnID?: string, options?: DiffOptions): Promise<TurnDiff | undefined>;
  /**
   * Says, until the next event, that this process would give the session up. True once another has asked for
   * it, which then waits a few seconds for `dispose`.
   */
  offer(): boolean;
  /** Ends any turn, and frees the workspace and the lock. */
  dispose(): Promise<void>;
}

/** A file that has no path, such as a pasted image. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface RewindOptions extends Omit<UndoOptions, 'only'> {
  messageID: string;
  /** `both` by default. */
  restore?: 'conversation' | 'files' | 'both';
}

export interface RewindResult {
  /** What the person had typed. */
  text: string;
  /** Absent when no file had to go back. */
  undo?: UndoResult;
}

/** A `/name` for every interface. One without `run` stands for a prompt, which `Equipment.expandInput` gives. */
export interface SessionCommand extends Omit<CommandInfo, 'isPrompt'> {
  run?(call: CommandCall): Promise<CommandResult> | CommandResult;
}

export interface CommandCall {
  session: Session;
  sessions: Sessions;
  /** What follows the name, trimmed. */
  argument: string;
  /** For a turn that the command starts. */
  budget?: Budget;
  /** What `equip` gave the session. It is made now if it has not been. */
  equipment(): Promise<Equipment>;
}

/** The last turn of a session that worked on a copy, and how to bring its changes to the folder. */
export interface Adoption {
  /** The session that ran the turn. */
  from: string;
  /** Sessions whose last turns were given up for it. What they spent is counted with the turn. */
  rivals?: readonly string[];
  /**
   * Makes the turn's changes in the folder, all or none. When it makes none it returns why, and the turn ends as
   * `stuck` with that reason, which the model is told too. Without it, the turn keeps its ending and changes nothing.
   */
  apply?(): Promise<string | undefined>;
}

export interface DiffOptions {
  /** Shows all of the session's changes that are not undone, in place of one turn's. */
  all?: boolean;
  /** Makes a patch that `git apply` turns into the same bytes and modes. */
  binary?: boolean;
  /** With `binary`, includes the files that the rules guard: for carrying all of the work out of a copy. */
  guarded?: boolean;
}

export interface TurnDiff {
  turnID: string;
  files: FileChange[];
  /** Those of `files` known only to have changed while a command ran. The user may have saved them. */
  duringCommand?: string[];
  /** It names ignored, guarded and very large files in comments at its top, and leaves their text out. */
  diff: string;
}

/** Each path names a file or a folder, from the session's folder. */
export interface UndoOptions {
  /** Goes ahead where files have changed since: all of them, or just these. A redo brings back what this replaces. */
  force?: boolean | readonly string[];
  /** Undoes only these files. The rest of the turn can be undone later. */
  only?: readonly string[];
  /** Leaves these as they are. */
  keep?: readonly string[];
}

export interface UndoResult {
  turnID: string;
  /** The turn's changes that were taken back, or brought back by a redo. */
  files: FileChange[];
  /** Those of `files` known only to have changed while a command ran. The user may have saved them. */
  duringCommand?: string[];
  /** What else the person should know, such as which files were left, or that the turn moved `HEAD`. */
  notes: string[];
  /** Set by a redo that brought a rewound conversation back. */
  conversation?: boolean;
  /** A folder with a copy of each file that the undo replaced or removed. Absent when there was none. */
  savedTo?: string;
}

export interface PruneResult {
  freedBytes: number;
  /** How many sessions can no longer be undone. */
  sessions: number;
}

export interface SessionsOptions {
  /** Where sessions and their snapshots are kept. Without it they live in memory. */
  dataDirectory?: string;
  /** Called when a session first needs its folder. The session disposes of the workspace. */
  openWorkspace(info: SessionInfo): Promise<Workspace>;
  /** The same folder, unconfined, for the record of changes. Without it, a turn in a confined workspace can't be undone. */
  openHostWorkspace?(info: SessionInfo): Promise<Workspace>;
  /** Called before a session's first turn, and again after its agent, model or effort changes. A throw rejects `prompt`. */
  equip(info: SessionInfo, workspace: Workspace, client?: SessionClient): Promise<Equipment>;
  /** More commands for the sessions of a folder. One with `run` replaces a built-in one of its name. */
  commands?(directory: string): Promise<readonly SessionCommand[]>;
}

/** What a session works with: a model and its tools, or another backend. */
export type Equipment = (
  | ModelWorker
  | ({ backend: CodingBackend } & Pick<ModelOptions, 'selfHealAttempts'>)
) & {
  /** By default, the built-in agent that the session names, or else `build`. */
  agent?: AgentDefinition;
  permissions: Omit<PermissionOptions, 'root' | 'ask'>;
  /** Answers in place of a person. Without it, or when it gives `'wait'`, a request waits for `Session.reply`. */
  answer?: (
    request: PermissionRequest,
    options: { signal?: AbortSignal },
  ) => PermissionAnswer | 'wait' | Promise<PermissionAnswer>;
  /** The policy under which the workspace was opened. It is logged if the session has another. */
  sandbox?: SandboxPolicy;
  /** Is given the function that decides, by the session's rules and its person, on a host that a command waits for. */
  useAskHost?(askHost: Guard['askHost']): void;
  /** Runs when a turn that changed files is done, unless the backend has verified them itself. */
  verify?: Verifier;
  /** Each event's hooks run in this order, in subagents too. */
  hooks?: readonly Hooks[];
  /**
   * Gives the prompt that an input such as `/review` stands for. `callTool` goes through the rules and the hooks. An
   * `untrusted` prompt taints the session, and `pinned` text outlasts compaction.
   */
  expandInput?(
    text: string,
    callTool: (name: string, input: unknown) => Promise<ToolResult>,
  ): Promise<string | { text: string; untrusted?: boolean; pinned?: string } | undefined>;
  /** Replaced by `[redacted]` in every event, such as the model's key. Those under 12 characters are not. */
  secrets?: readonly string[];
  /** Frees what `equip` started, other than the workspace. */
  dispose?(): Promise<void>;
};

export interface ModelWorker extends ModelOptions {
  tools: ToolSet;
  /**
   * Gives more tools before each step, such as those of MCP servers. Past 12,000 characters of definitions, they stay
   * out of the request until the model finds them with `search_tools`.
   */
  changingTools?: () => Promise<ToolSet>;
  /** Returns extra context for the model, such as a project's profile. Each text is sent once between compactions. */
  notes?: () => readonly string[];
  /** Adds the `task` tool, which runs one of these agents in a fresh context. */
  subagents?: {
    agents: readonly AgentDefinition[];
    /** The list that the model reads. By default it has each name with its description. */
    catalogue?: string;
    /** An agent's own model. Without one, it uses the session's. */
    modelFor?(agent: AgentDefinition): Promise<ModelOptions | undefined>;
  };
  /** Reads a file that the rules have allowed, as `readAttachment` of `@kerf/coding-tools` does. Without it, nothing is attached. */
  readAttachment?: (
    workspace: Workspace,
    file: ResolvedPath,
    signal: AbortSignal,
  ) => Promise<{ mediaType: string; text?: string; bytes?: Uint8Array }>;
}

export interface ModelOptions {
  model: LanguageModel;
  /** The name by which `equip` finds this model again, such as `provider/name`. It is logged as `info.model`. */
  modelName?: string;
  /** The cost of one request in US dollars, or `undefined` when the price is not known. It gives `usage.costUsd`. */
  cost?: (usage: Usage) => number | undefined | Promise<number | undefined>;
  /** Which attachments the model takes. What is not known is tried. */
  abilities?: { images?: boolean; pdf?: boolean };
  /** A sentence that says how to raise the window, shown when the endpoint is found to cut prompts. */
  windowRemedy?: string;
  /** Replaces Kerf's own system prompt. */
  instructions?: string;
  /** In tokens; 128,000 by default. */
  contextWindow?: number;
  /** 8,192 by default. */
  maxOutputTokens?: number;
  /** Not sent by default. */
  temperature?: number;
  /** Whether earlier reasoning is sent back. By default it is, until the endpoint refuses it. */
  sendReasoning?: boolean;
  /** How long a reply may be silent before it is tried again; 3 minutes by default. */
  idleTimeoutMs?: number;
  /** A longer time for a reply to begin, for a server that is slow to read the prompt. */
  startTimeoutMs?: number;
  /** How many times a transient error is retried; 5 by default. */
  maxRetries?: number;
  /** Whether the root's `AGENTS.md` and `CLAUDE.md` are sent before the task, as they are by default. */
  repositoryInstructions?: boolean;
  /** How many times a new failure of `verify` goes back to the model; 3 by default. */
  selfHealAttempts?: number;
}
