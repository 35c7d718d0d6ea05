import { callback, TIMER_MAX_MS } from '@kerf/schema/parse';
import { z } from 'zod';

/** A language server that speaks LSP over stdio. */
export interface ServerSettings {
  command: string;
  args?: string[];
  /** The files that it checks, such as `[".rb"]`. An entry with the name of a built-in language may leave them out. */
  extensions?: string[];
  env?: Record<string, string>;
  initializationOptions?: unknown;
  /** The answers to `workspace/configuration`. */
  settings?: Record<string, unknown>;
}

/** The options of `languageServers` and `typeCheck`. */
export interface LanguageServersOptions {
  /** More servers, by language. An entry replaces the built-in one of its name, and `false` turns that off. */
  servers?: Record<string, ServerSettings | false>;
  /** How long an edit waits for its check: 1,000 ms by default. What comes later is in `lateReports`. */
  waitMs?: number;
  /** A server that takes longer over one request is ended. 120,000 ms by default. */
  timeoutMs?: number;
  /** A server whose processes hold more memory is ended. 4,096 MiB by default. */
  maxMemoryMiB?: number;
  /** A server runs the project's code. With `false`, none starts in a workspace that is not isolated. */
  trusted?: boolean;
  /** Told once of each server that fails, or that may not start. */
  onNotice?: (text: string, cause: 'failed' | 'untrusted') => void;
}

export const BUILT_IN_NAMES = ['typescript', 'python', 'go', 'rust', 'java', 'c'] as const;

const serverSchema = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).optional(),
  extensions: z
    .array(z.string().regex(/^\.[^./\s]+$/, 'must be a dot and an extension, such as .rb'))
    .min(1)
    .optional(),
  env: z.record(z.string(), z.string()).optional(),
  initializationOptions: z.unknown().optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
});

/** Validates the `servers` option, for a settings file that holds it. */
export const serversSchema: z.ZodType<NonNullable<LanguageServersOptions['servers']>> = z
  .record(z.string(), z.union([serverSchema, z.literal(false)]))
  .superRefine((servers, context) => {
    for (const [name, server] of Object.entries(servers)) {
      const isBuiltIn = BUILT_IN_NAMES.some((each) => each === name);
      if (isBuiltIn || (server !== false && server.extensions)) continue;
      const message = `give "extensions", as the built-in languages are ${BUILT_IN_NAMES.join(', ')}`;
      context.addIssue({ code: 'custom', path: [name], message });
    }
  });

export type Settings = Required<Omit<LanguageServersOptions, 'onNotice'>> &
  Pick<LanguageServersOptions, 'onNotice'>;

export const optionsSchema: z.ZodType<Settings> = z.strictObject({
  servers: serversSchema.default({}),
  waitMs: z.int().min(0).max(TIMER_MAX_MS).default(1000),
  timeoutMs: z.int().min(1).max(TIMER_MAX_MS).default(120_000),
  maxMemoryMiB: z.int().min(1).default(4096),
  trusted: z.boolean().default(true),
  onNotice: callback<NonNullable<LanguageServersOptions['onNotice']>>().optional(),
});
