import type { Socket } from 'node:net';
import type { Access } from './access.ts';
import type { Gate } from './network/gate.ts';
import type { GitSetting } from './repository.ts';

/** What an operating system's sandbox is built from. */
export interface SandboxPlan {
  access: Access;
  env: Readonly<Record<string, string>>;
  gitSettings: readonly GitSetting[];
  scratch: string;
  /** A folder of the workspace's that commands can't reach. */
  state: string;
  /** Where this project's caches are kept, if they outlive the workspace. */
  caches: string | undefined;
  /** Absent when commands have the host's network. */
  proxy: { gate: Gate; serve(client: Socket): void } | undefined;
  /** Takes a sentence for the next command's result. */
  notify(note: string): void;
}

export interface Program {
  argv: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
}

/** A running sandbox. The host starts the programs that it wraps, and so ends them like any others. */
export interface Sandbox {
  readonly alive: boolean;
  wrap(program: Program, protectedPaths: readonly string[]): Program;
  /** Whether the host has changed so that programs should be wrapped anew. */
  isStale?(): boolean;
  /** Protects a path from the programs that are already running. */
  protect?(path: string): void;
  /**
   * Text that changes whenever a confined process runs. `programs` is how many have been started and have not ended.
   * A sandbox that can't protect missing paths has it.
   */
  activity?(programs: number): string;
  close(): Promise<void>;
}
