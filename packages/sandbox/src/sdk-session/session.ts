import { randomUUID } from 'node:crypto';
import type { Experimental_SandboxProcess, Experimental_SandboxSession } from 'ai';

/** The part of the AI SDK's `Experimental_SandboxSession` that is used. Older providers have no more. */
export interface SandboxSession
  extends Pick<Experimental_SandboxSession, 'run' | 'readBinaryFile' | 'writeBinaryFile'> {
  spawn(options: {
    command: string;
    workingDirectory?: string;
    env?: Record<string, string>;
    stdin?: boolean;
  }): PromiseLike<SessionProcess>;
}

export type SessionProcess = Experimental_SandboxProcess & { stdin?: WritableStream<Uint8Array> };

/** A session, and the workspace's place in it. */
export interface Site {
  session: SandboxSession;
  scratch: string;
  /** Whether a program can be written to while it runs. */
  liveInput: boolean;
  /** Throws once the workspace was disposed of. */
  absolute(path: string): string;
  /** Runs a script with these arguments. */
  sh(script: string, ...args: string[]): Promise<{ exitCode: number; stdout: string; stderr: string }>;
}

export function temporaryPath({ scratch }: Site): string {
  return `${scratch}/transfer-${randomUUID()}`;
}
