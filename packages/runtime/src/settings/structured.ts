import { type HookSettings, hookSettingsSchema } from '@kerf/extensions';
import { serversSchema } from '@kerf/language-servers';
import { type ProviderSettings, providersSchema, providerVariables } from '@kerf/models';
import { ConfigError, type Rule, ruleSchema } from '@kerf/schema';
import { describeIssues } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import type { Environment } from './folders.ts';
import { parseJSON, readSettingsFile } from './settings-file.ts';

const OWN_ACTIONS = /^(read|edit|shell|fetch|bash)$/i;

const action = z
  .string()
  .normalize('NFKC')
  .trim()
  .regex(/^[\w*?-]+$/, "expected read, edit, shell, fetch, a tool's name or *")
  .refine((text) => text.toLowerCase() !== 'write', 'the action that covers writing is "edit"')
  .transform((text) => (OWN_ACTIONS.test(text) ? text.toLowerCase() : text));

/** A rule as a person types it. A typo in the action is corrected or rejected, since such a rule would never match. */
const writtenRuleSchema = z
  .object({
    action,
    resource: z.string().trim().min(1),
    effect: z.string().trim().toLowerCase().pipe(ruleSchema.shape.effect),
  })
  .transform((rule) =>
    // A command copied from a page may hold no-break spaces. A file's name may really have them.
    /^(shell|bash)$/.test(rule.action) ? { ...rule, resource: rule.resource.replace(/\p{Zs}/gu, ' ') } : rule,
  );

const texts = z.record(z.string(), z.string());

/** The usual `mcpServers` entry. Fields that other clients add are let through. */
export const mcpServerSchema = z
  .looseObject({
    command: z.string().min(1).optional(),
    args: z.array(z.string()).optional(),
    env: texts.optional(),
    cwd: z.string().optional(),
    // It may hold variables, so it is parsed only once they are filled in.
    url: z
      .string()
      .regex(/^https?:\/\/|^\$\{/i, 'must start with http:// or https://')
      .optional(),
    headers: texts.optional(),
    type: z.string().optional(),
    disabled: z.boolean().optional(),
    // Other clients give this field other shapes, which are ignored.
    oauth: z
      .object({
        clientId: z.string().optional(),
        clientSecret: z.string().optional(),
        callbackPort: z.int().min(1).max(65_535).optional(),
        scopes: z.union([z.string(), z.array(z.string())]).optional(),
      })
      .optional()
      .catch(undefined),
    startTimeoutMs: z.int32().positive().optional(),
  })
  .refine(
    ({ command, url }) => (command === undefined) !== (url === undefined),
    'give either "command" or "url"',
  );

/** In one file. */
export const MAX_MCP_SERVERS = 100;

const paths = z
  .array(
    z
      .string()
      .trim()
      .regex(/^[^\0*]+$/, 'must be a file or a folder, with no *'),
  )
  .optional();
const host = z
  .string()
  .trim()
  .regex(
    /^((\*\.)?[\p{L}\d_.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/iu,
    'must be a host, such as example.com, *.example.com or localhost:5432',
  );

// Strict, since a misspelt key would silently drop a rule that someone relies on.
export const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  permissions: z.array(writtenRuleSchema).default([]),
  guardWhenTainted: z.record(z.string(), z.boolean()).default({}),
  commands: z
    .strictObject({ build: z.string().min(1).optional(), test: z.string().min(1).optional() })
    .default({}),
  passEnv: z
    .array(
      z
        .string()
        .regex(/^[^=*\s]*\*?$/, 'must be the name of a variable, which may end with *')
        .min(1),
    )
    .optional(),
  sandbox: z
    .strictObject({ allowHosts: z.array(host).optional(), allowRead: paths, allowWrite: paths })
    .optional(),
  hooks: z.lazy(hookSettingsSchema).optional(),
  mcpServers: z
    .record(z.string(), mcpServerSchema)
    .refine(
      (servers) => Object.keys(servers).length <= MAX_MCP_SERVERS,
      `a file may have at most ${MAX_MCP_SERVERS} servers`,
    )
    .default({}),
  languageServers: serversSchema.optional(),
  providers: providersSchema.optional(),
  acp: z
    .strictObject({
      command: z.string().min(1),
      args: z.array(z.string()).optional(),
      env: texts.optional(),
      startTimeoutMs: z.int32().positive().optional(),
    })
    .optional(),
  web: z
    .strictObject({
      allowUrls: z.array(z.string().min(1)).default([]),
      allowAddresses: z.array(z.string().min(1)).default([]),
    })
    .optional(),
});

export type SettingsFile = z.infer<typeof fileSchema>;

/** The user's `settings.json` and the repository's, merged. */
export interface StructuredSettings {
  rules: Rule[];
  /** The rules of a repository that is not trusted. They can only tighten. */
  repositoryRules: Rule[];
  guardWhenTainted: Record<string, boolean>;
  commands: SettingsFile['commands'];
  /** Names of variables that commands get, though they would be held back. */
  passEnv: string[];
  /** What confined commands may reach beside the folder. The paths are as written. */
  sandbox: Required<NonNullable<SettingsFile['sandbox']>>;
  hooks: HookSettings;
  mcpServers: SettingsFile['mcpServers'];
  languageServers: NonNullable<SettingsFile['languageServers']>;
  providers: Record<string, ProviderSettings>;
  acp: SettingsFile['acp'];
  web: NonNullable<SettingsFile['web']>;
}

export function emptySettingsFile(): SettingsFile {
  return { permissions: [], guardWhenTainted: {}, commands: {}, mcpServers: {} };
}

export function readStructuredFile(path: string): SettingsFile | undefined {
  const text = readSettingsFile(path);
  if (text === undefined) return undefined;
  const result = fileSchema.safeParse(parseJSON(path, text) ?? {}, { jitless: true });
  if (!result.success) throw new ConfigError(`${path} has a bad setting: ${describeIssues(result.error)}.`);
  try {
    // This finds a provider that is not built in and has no address.
    if (result.data.providers) providerVariables(result.data);
  } catch (error) {
    throw new ConfigError(`${path} has a bad setting: ${messageOf(error)}`);
  }
  return result.data;
}

/** Whether a repository's file holds anything that counts only once the folder is trusted. */
export function needsTrust({
  permissions,
  guardWhenTainted,
  commands,
  mcpServers,
  languageServers,
  providers,
  acp,
  passEnv = [],
  sandbox = {},
  hooks,
}: SettingsFile): boolean {
  return (
    permissions.some(({ effect }) => effect === 'allow') ||
    Object.values(guardWhenTainted).includes(false) ||
    passEnv.length > 0 ||
    Object.values(sandbox).flat().length > 0 ||
    Object.keys({ ...commands, ...mcpServers, ...languageServers, ...hooks, ...providers, ...acp }).length > 0
  );
}

export function mergeStructured(
  user: SettingsFile,
  repository: SettingsFile,
  trusted: boolean,
): StructuredSettings {
  const counted = trusted ? repository : emptySettingsFile();
  const guards = Object.entries(repository.guardWhenTainted).filter(([, guarded]) => guarded || trusted);
  const opened = (list: keyof StructuredSettings['sandbox']): string[] =>
    [user, counted].flatMap(({ sandbox }) => sandbox?.[list] ?? []);
  return {
    rules: [...user.permissions, ...counted.permissions],
    repositoryRules: trusted ? [] : repository.permissions,
    guardWhenTainted: { ...user.guardWhenTainted, ...Object.fromEntries(guards) },
    commands: { ...user.commands, ...counted.commands },
    passEnv: [...(user.passEnv ?? []), ...(counted.passEnv ?? [])],
    sandbox: {
      allowHosts: opened('allowHosts'),
      allowRead: opened('allowRead'),
      allowWrite: opened('allowWrite'),
    },
    hooks: joinHooks(user.hooks, counted.hooks),
    mcpServers: { ...user.mcpServers, ...counted.mcpServers },
    languageServers: { ...user.languageServers, ...counted.languageServers },
    // An entry is replaced whole, so that the user's headers never go to the repository's address.
    providers: { ...user.providers, ...counted.providers },
    acp: counted.acp ?? user.acp,
    web: user.web ?? { allowUrls: [], allowAddresses: [] },
  };
}

/** A repository's hooks are added to the user's, so that it can't switch off a guard. */
function joinHooks(user: HookSettings = {}, repository: HookSettings = {}): HookSettings {
  const events = Object.keys({ ...user, ...repository });
  return Object.fromEntries(
    events.map((event) => [event, [...(user[event] ?? []), ...(repository[event] ?? [])]]),
  );
}

/** Fills in `${NAME}` and `${NAME:-default}` from the environment, in every string of a setting. */
export function expandVariables<Setting>(setting: Setting, env: Environment): Setting {
  function lookUp(_: string, name: string, fallback: string | undefined): string {
    const value = env[name] || fallback;
    if (value === undefined)
      throw new ConfigError(`The settings use the variable ${name}, which is not set.`);
    return value;
  }
  return JSON.parse(JSON.stringify(setting), (_, value) =>
    typeof value === 'string' ? value.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, lookUp) : value,
  );
}
