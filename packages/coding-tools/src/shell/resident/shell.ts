import type { Readable } from 'node:stream';
import { PROJECT_ENVIRONMENT } from '@kerf/sandbox/processes';
import type { ShellState } from './state.ts';

/** How long the last output of a shell that has ended is waited for. */
export const DRAIN_MS = 1000;

/** Nobody is there to page, to edit or to type a password. */
export const UNATTENDED: Readonly<Record<string, string>> = {
  TERM: 'dumb',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  EDITOR: 'true',
  VISUAL: 'true',
  GIT_EDITOR: 'true',
  GIT_SEQUENCE_EDITOR: 'true',
  GIT_TERMINAL_PROMPT: '0',
};

/** Shell source, run in the root. With it `cd api && pytest` finds the environment of `api`. */
export const FOLLOW_PROJECT: string = `${PROJECT_ENVIRONMENT}
_kerf_root=$PWD; _kerf_find_last_folder
cd() { command cd "$@" && { _kerf_use_project; } 2>/dev/null; }`;

/** Takes output. The stream waits for a promise that it returns. */
export type Sink = (chunk: Buffer) => Promise<void> | undefined;

export interface Sinks {
  stdout: Sink;
  stderr: Sink;
}

export interface Ending {
  exitCode: number;
  /** Missing when the command was killed, or replaced its shell. */
  state?: ShellState;
  /** Only a shell that is `ready` takes another command: leftovers would write into that one's output. */
  health: 'ready' | 'leftovers' | 'dead';
}

/** A shell that runs one command at a time. */
export interface Shell {
  readonly alive: boolean;
  /** Resolves when no more output can come. */
  readonly drained: Promise<unknown>;
  /** The sinks get all output until the next command. */
  run(setup: string, command: string, sinks: Sinks): Promise<Ending>;
  /** Whether it keeps this Node process alive. */
  keepAlive(keep: boolean): void;
  /** Lets the shell end. What its commands left running goes on. */
  close(): void;
  /** Ends the shell and all that it started. */
  kill(): Promise<void>;
}

export const DISCARD: Sinks = { stdout: () => undefined, stderr: () => undefined };

/** Gives a stream to a sink, as fast as the sink takes it. Resolves when the stream closes. */
export function forward(stream: Readable, sink: Sink): Promise<unknown> {
  stream.on('data', (chunk: Buffer) => {
    const busy = sink(chunk);
    if (busy) stream.pause();
    busy?.then(() => stream.resume());
  });
  return new Promise((resolve) => stream.on('close', resolve).on('error', resolve));
}
