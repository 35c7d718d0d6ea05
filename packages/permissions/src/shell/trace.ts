import type { SyntaxNode } from 'unbash';
import type { ToolEnvironment } from '../policy.ts';
import type { TracedShellState } from './state.ts';
import type { Output, Value } from './value.ts';

/** A file or folder that a command names. */
export interface PathUse {
  /** `name` shows no content, and `maybe` is an argument of a program that is not known. */
  kind: 'read' | 'edit' | 'name' | 'maybe';
  path: Value;
  /** It runs the file or tests for it, and does not print it. */
  unprinted?: boolean;
  /** The command reaches it without naming it, as `git diff` does. */
  unnamed?: boolean;
  /** It acts on a link itself, not on the link's target. */
  keepsLink?: boolean;
  /** It removes or replaces what is there, as appending or making a folder does not. */
  destroys?: boolean;
  /** See `Access.makes`. */
  makes?: 'file' | 'folder';
  /** It reaches the files below a folder too. */
  below?: Reach;
}

export interface Reach {
  /** Whether it passes over what git ignores. */
  skipsIgnored?: boolean;
  followsLinks?: boolean;
  /** Whether it takes the file at this path, relative to the folder. All by default. */
  takes?(path: string): boolean;
  /** Whether it would print any of the file at this absolute path. False skips a question, but never a `deny` rule. */
  shows?(path: string): Promise<boolean>;
}

/** One command that a line would run. */
export interface TracedCommand {
  text: string;
  cwd: string;
  spellings: string[];
  uses: PathUse[];
  /** Files that it overwrites without naming them. They are listed only when checking what undo can restore. */
  overwrites: Output[];
  changes: boolean;
  /** Why it needs approval, as the end of a sentence about it. */
  danger?: string;
  /** The danger lies only in the paths that it edits, so there is none in a free folder. */
  harmsOnlyPaths?: boolean;
}

/** What the git commands so far in a line will have done, which the repository does not show yet. */
export interface GitTrace {
  /** Each lists the absolute paths of files that were added, committed or stashed. */
  recorded: (() => Promise<string[] | undefined>)[];
  droppedRefs: string[];
  stashesMade: number;
  /** A stash from before the line was popped. */
  hasPopped: boolean;
}

/** The static analysis of one shell line. Nothing in the line is run: only folders are listed. */
export interface ShellTrace {
  site: ToolEnvironment;
  commands: TracedCommand[];
  /** Folders that the line makes, and that a later `cd` will find. */
  made: Set<string>;
  git: GitTrace;
  /** The project's scripts and recipes that have been traced. */
  followed: Set<string>;
  /** Functions that were defined and not yet called. */
  uncalled: Map<SyntaxNode, TracedShellState>;
  /** Counts work, and throws `TooLarge` past the limit. */
  spend(steps: number): void;
  walk(node: SyntaxNode, state: TracedShellState): Promise<Output>;
  walkText(script: string, state: TracedShellState): Promise<Output>;
}

export class TooLarge extends Error {}

export const UNKNOWN_COMMAND = "runs something that can't be known beforehand";

export function record(trace: ShellTrace, text: string, cwd: string): TracedCommand {
  trace.spend(1);
  const command: TracedCommand = { text, cwd, spellings: [], uses: [], overwrites: [], changes: false };
  trace.commands.push(command);
  return command;
}

export function flag(command: TracedCommand, danger: string): undefined {
  command.danger = danger;
  command.changes = true;
}
