import { AGENTS, type AgentDefinition, BUILD_AGENT, type ModelOptions } from '@kerf/agent';
import type { Extensions } from '@kerf/extensions';
import { EFFORTS, type Effort } from '@kerf/models';
import type { Workspace } from '@kerf/sandbox';
import {
  ConfigError,
  type Hooks,
  type PermissionAnswer,
  type PermissionRequest,
  ruleSchema,
  type SandboxPolicy,
  sandboxPolicySchema,
} from '@kerf/schema';
import { callback, parseOptions } from '@kerf/schema/parse';
import type { LanguageModel, ToolSet } from 'ai';
import { z } from 'zod';
import { EXPLORE_AGENT } from './assembly/built-ins.ts';
import type { Environment } from './settings/folders.ts';
import { ignoredSettings, loadSettings, type Settings } from './settings/load.ts';
import { VERIFY_MODES } from './settings/variables.ts';

export type BackendName = 'agent' | 'rules' | 'acp';

/** Answers a permission request. `signal` aborts when the turn is interrupted. `'wait'` leaves it to `Session.reply`. */
export type Ask = (
  request: PermissionRequest,
  options: { signal?: AbortSignal },
) => PermissionAnswer | 'wait' | Promise<PermissionAnswer>;

/** For calls that belong to no session that the caller holds, so that nobody could reply to one that waited. */
export function withoutWaiting(ask: Ask): (...args: Parameters<Ask>) => Promise<PermissionAnswer> {
  return async (request, options) => {
    const answer = await ask(request, options);
    return answer === 'wait' ? { reply: 'reject' } : answer;
  };
}

export type Logger = Record<'debug' | 'info' | 'warn', (message: string) => void>;

/** An option that is left out is taken from the settings. */
export interface KerfOptions {
  /** The folder whose settings choose the data folder, and that batches and `serveMcp` work on. `.` by default. */
  directory?: string;
  /** Settings are read from this in place of `process.env`. It does not change what commands inherit. */
  env?: Environment;
  /** Settings that are already loaded, in place of `directory` and `env`. */
  settings?: Settings;
  /** `provider/name`, for each session that has no model of its own. An AI SDK model is used by every session. */
  model?: LanguageModel;
  /** How hard a named model thinks. By default its provider chooses. */
  effort?: Effort;
  /** The limits of `model`, in tokens. */
  limits?: Pick<ModelOptions, 'contextWindow' | 'maxOutputTokens'>;
  /** More tools, guarded by the same rules as the built-in ones. */
  tools?: ToolSet | ((workspace: Workspace) => ToolSet);
  /** More agents. One that has the name of a built-in agent replaces it. */
  agents?: readonly AgentDefinition[];
  /** Functions that run at fixed points of a turn, after the hooks in the settings. */
  hooks?: Hooks | readonly Hooks[];
  /** Without it, a call that needs approval is refused. With `'wait'`, the call waits for `Session.reply`. */
  ask?: Ask | 'wait';
  /** Where tools run. By default they run in the session's own folder, confined. An earlier session keeps what this leaves out. */
  sandbox?: Partial<SandboxPolicy>;
  /** `agent` by default, or `rules` when there is no model. */
  backend?: BackendName;
  /** Which of the project's checks run after a change. */
  verify?: 'quick' | 'full' | 'off';
  verifyTimeoutMs?: number;
  /** Whether a check that newly fails is handed back to the model. */
  selfHeal?: boolean;
  /** How many times `runAttempts` and `runBatch` try each task at once. A session's own turns run once. */
  attempts?: number;
  /** Globs for the only files that may be edited. */
  scope?: readonly string[];
  /** Skips the approval that work in the home folder, or above it, otherwise needs. */
  allowWideFolder?: boolean;
  /** Gets warnings and progress. Without it, nothing is printed. */
  log?: Logger;
  /** Cancels the start of a sandbox or an MCP server, a batch and `serveMcp`. It is read each time it is needed. */
  signal?: AbortSignal;
}

/** What the parts of one Kerf share. */
export interface Runtime {
  options: KerfOptions;
  settings: Settings;
  /** The built-in agents and the caller's. */
  ownAgents: readonly AgentDefinition[];
  /** The same, and those from files. */
  agents: readonly AgentDefinition[];
  /** What `withExtensions` found in people's files. */
  extensions: Extensions;
  log: Logger;
  /** Logs the settings that have no effect and the files that are broken, each only once. */
  warnOfIgnored(settings: Settings, extensions?: Pick<Extensions, 'leftOut'>): void;
  /** Logs something that the user should know, unless it has been said before. */
  noteOnce(note: string): void;
}

export const MAX_ATTEMPTS = 16;
export const attemptsSchema: z.ZodInt = z.int().min(1).max(MAX_ATTEMPTS);

const agentSchema = z.strictObject({
  name: z.string().min(1),
  description: z.string(),
  prompt: z.string().optional(),
  tools: z.array(z.string()).optional(),
  withoutTools: z.array(z.string()).optional(),
  rules: z.array(ruleSchema).optional(),
  readOnly: z.boolean().optional(),
  model: z.unknown().optional(),
});

const hooksSchema = z.partialRecord(
  z.enum(['sessionStart', 'userPromptSubmit', 'preToolUse', 'postToolUse', 'stop']),
  callback().optional(),
);

// It is strict, because a misspelt `sandbox` or `scope` would silently lift a limit.
const optionsSchema = z.strictObject({
  directory: z.string().min(1).optional(),
  env: z.custom((value) => typeof value === 'object' && value !== null, 'expected an object').optional(),
  settings: z.unknown().optional(),
  model: z.unknown().optional(),
  effort: z.enum(EFFORTS).optional(),
  limits: z.unknown().optional(),
  tools: z.unknown().optional(),
  agents: z.array(agentSchema).optional(),
  hooks: z.union([hooksSchema, z.array(hooksSchema)]).optional(),
  ask: z.union([callback(), z.literal('wait')], 'expected a function, or "wait"').optional(),
  sandbox: sandboxPolicySchema.partial().strict().optional(),
  backend: z.enum(['agent', 'rules', 'acp']).optional(),
  verify: z.enum(VERIFY_MODES).optional(),
  verifyTimeoutMs: z.int().positive().optional(),
  selfHeal: z.boolean().optional(),
  attempts: attemptsSchema.optional(),
  scope: z.array(z.string().min(1)).optional(),
  allowWideFolder: z.boolean().optional(),
  log: z.object({ debug: callback(), info: callback(), warn: callback() }).optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/** Checks the options, and loads the settings. */
export function createRuntime(options: KerfOptions): Runtime {
  parseOptions('createKerf', optionsSchema, options);
  const { directory = '.', env, agents = [], log = { debug() {}, info() {}, warn() {} } } = options;
  const ownAgents = [...new Map([...AGENTS, ...agents].map((agent) => [agent.name, agent])).values()];
  const reported = new Set<string>();
  function logOnce(level: keyof Logger, text: string): void {
    if (!reported.has(text)) log[level](text);
    reported.add(text);
  }
  return {
    options,
    settings: options.settings ?? loadSettings(directory, env),
    ownAgents,
    agents: ownAgents,
    extensions: { instructions: [], skills: [], commands: [], agents: [], restrictions: [], leftOut: [] },
    log,
    noteOnce: (note) => logOnce('info', note),
    warnOfIgnored(settings, { leftOut } = { leftOut: [] }) {
      const broken = leftOut.flatMap(({ file, reason, isFault }) =>
        isFault ? `${file} is left out: ${reason}.` : [],
      );
      for (const warning of [...ignoredSettings(settings), ...broken]) logOnce('warn', warning);
    },
  };
}

/** An unknown name is an error: falling back to `build` would lift the limits of the agent that was meant. */
export function findAgent({ agents }: Runtime, name = BUILD_AGENT.name): AgentDefinition {
  const agent = [...agents, EXPLORE_AGENT].find((each) => each.name === name);
  if (agent) return agent;
  throw new ConfigError(
    `There is no agent "${name}". Choose one of ${agents.map((each) => each.name).join(', ')}.`,
  );
}
