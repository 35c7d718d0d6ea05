import type { Readable, Writable } from 'node:stream';
import type { Session, Sessions } from '@kerf/agent';
import { z } from 'zod';

/** The options of `serveAcp`. */
export interface AcpServerOptions {
  /** From `createSessions` or `createKerf`. Their approvals must wait for `Session.reply`. */
  sessions: Sessions;
  /** The editor's side of the connection: by default, this process's stdin and stdout. */
  input?: Readable;
  output?: Writable;
  /** How the agent names itself to the editor. */
  info?: { name: string; title?: string; version: string };
  /** The limits on each turn. */
  budget?: NonNullable<Parameters<Session['prompt']>[1]>['budget'];
  /** How a person gets a model, for an agent that may start without one. */
  setUp?: {
    /** What to tell the person while this folder has no model. `undefined` once it has one. */
    missing(directory: string): Promise<string | undefined>;
    /** Arguments that, added to the agent's command, set a model in a terminal. */
    args?: string[];
  };
}

export const optionsSchema: z.ZodType = z.object({
  sessions: z.object({ open: z.function() }),
  info: z.object({ name: z.string(), version: z.string() }).optional(),
  setUp: z.object({ missing: z.function(), args: z.array(z.string()).optional() }).optional(),
});
