import type { Session, Sessions } from '@kerf/agent';
import type { Agent, RouteInput, RouteOutput } from '@kerf/protocol';
import { z } from 'zod';

export interface ServerOptions {
  /** From `createSessions`. The server opens and frees them as they are needed. */
  sessions: Sessions;
  /** Those that a session may name. The first is the default. */
  agents: readonly Agent[];
  /** What `/health` reports. */
  model: { modelID?: string; contextWindow: number; maxOutputTokens: number };
  /** Checks a model that a request names, and gives the name to store. A `ConfigError` becomes a 400. By default any name is stored. */
  resolveModel?(name: string, directory: string): Promise<string>;
  /** Lets a person set a first model. Without it, those routes answer 404. */
  modelSetUp?: {
    sources(): Promise<RouteOutput<'modelSources'>>;
    check(answers: RouteInput<'checkModelSource'>): Promise<RouteOutput<'checkModelSource'>>;
    /** Gives what `/health` reports from then on, and more text to keep out of replies. */
    save(answers: RouteInput<'setModel'>): Promise<Pick<ServerOptions, 'model' | 'secrets'>>;
  };
  /** `kerf.worktrees` of `@kerf/runtime`. Without it, no session can start in a worktree. */
  worktrees?: {
    create(directory: string): Promise<{ directory: string }>;
    find(directory: string): { mainDirectory: string; branch: string } | undefined;
    changes(directory: string): Promise<RouteOutput<'worktreeChanges'>>;
    bringBack(directory: string): Promise<RouteOutput<'bringBack'>>;
    remove(directory: string, options: { force?: boolean }): Promise<void>;
  };
  /** The limits on each turn. */
  budget?: NonNullable<Parameters<Session['prompt']>[1]>['budget'];
  /** A free one by default. */
  port?: number;
  /** Random by default; `false` for none. */
  token?: string | false;
  /** Where a relative `directory` starts from: by default, the working folder. */
  directory?: string;
  /** A folder of static files to serve at `/`. */
  pageDirectory?: string;
  /** Text to keep out of every reply and event, such as the model's key. */
  secrets?: readonly string[];
  /** How long after its last turn a session frees its shells and lock: 30 s, and ten times that while followed. */
  idleMs?: number;
  /** Told of each failure that a reply does not explain. `console.error` by default. */
  onError?(error: unknown): void;
}

export const optionsSchema: z.ZodType = z.object({
  sessions: z.object({ open: z.function() }),
  agents: z.array(z.object({ name: z.string().min(1), description: z.string() })).min(1),
  model: z.object({ modelID: z.string().optional(), contextWindow: z.number(), maxOutputTokens: z.number() }),
  resolveModel: z.function().optional(),
  modelSetUp: z.object({ save: z.function() }).optional(),
  worktrees: z.object({ create: z.function() }).optional(),
  port: z.int().min(0).max(65_535).optional(),
  token: z
    .union([z.literal(false), z.string().regex(/^[!-~]+$/, 'Must be printable ASCII with no spaces')])
    .optional(),
  directory: z.string().optional(),
  pageDirectory: z.string().optional(),
  secrets: z.array(z.string().min(1)).optional(),
  idleMs: z.number().positive().optional(),
  onError: z.function().optional(),
});
