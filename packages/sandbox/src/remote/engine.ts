import type { Writable } from 'node:stream';
import type { WorkspaceInfo, WorkspaceLabels } from '../provider.ts';

/** All that a provider of containers or pods supplies. Its failures are `SandboxError`s. */
export interface ContainerEngine {
  /** Checks, promptly, what a container needs. It makes nothing that must be removed. */
  prepare?(request: StartRequest): Promise<void>;
  /** Resolves once the container runs `IDLE_COMMAND`. After a failure, `remove` is called. */
  start(id: string, request: StartRequest): Promise<void>;
  /** Kerf's containers, running or not; with an id, only that one. */
  find(id?: string): Promise<FoundContainer[]>;
  /** Starts a program with its three streams attached, and no terminal. */
  open(id: string, argv: readonly string[], listener: ExecListener): Promise<ExecStream>;
  /** Why the container has stopped, or `undefined` while it is running. */
  explain(id: string): Promise<string | undefined>;
  /** Ends and deletes a container. One that is already gone is no error. */
  remove(id: string): Promise<void>;
  /** Whether commands in a new container have a network; `undefined` where that is not known. */
  readonly network: boolean | undefined;
}

export interface StartRequest {
  labels: WorkspaceLabels;
  image: string | undefined;
  signal: AbortSignal | undefined;
}

export interface FoundContainer extends WorkspaceInfo {
  network: boolean | undefined;
}

/** Takes a program's output, and is told once its streams have closed. */
export interface ExecListener {
  output(stream: 'stdout' | 'stderr', chunk: Buffer): void;
  closed(): void;
}

/** The connection to a running program. */
export interface ExecStream {
  /** Ending it ends the program's input, while its output goes on. */
  readonly input: Writable;
  pause(): void;
  resume(): void;
  /** Whether the connection keeps this Node process alive. */
  keepAlive(keep: boolean): void;
  close(): void;
}
