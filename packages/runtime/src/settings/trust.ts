import { hash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hashHookScripts } from '@kerf/extensions';
import { type ProviderSettings, providerVariables } from '@kerf/models';
import { ConfigError, type Rule } from '@kerf/schema';
import { describeIssues, unlessThrown } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import type { Layer } from './layers.ts';
import { parseJSON, readSettingsFile } from './settings-file.ts';
import { emptySettingsFile, needsTrust, type SettingsFile } from './structured.ts';

const recordSchema = z.discriminatedUnion('version', [
  // Version 1 trusted all later changes too, so an older Kerf must not mistake a version 2 record for it.
  z.object({ version: z.literal(1), trusted: z.boolean() }),
  z.object({
    version: z.literal(2),
    trusted: z.boolean(),
    /** Maps the `id` of each trusted grant to the limits that it had when it was trusted. */
    granted: z.record(z.string(), z.array(z.string())),
    /** The grants that they saw later and refused. */
    declined: z.array(z.string()),
  }),
]);

type StoredTrust = z.infer<typeof recordSchema>;

/** What the user has decided about a folder's own settings. */
export type TrustDecision = Omit<Extract<StoredTrust, { version: 2 }>, 'version'>;

/** One thing in a repository's settings that gives it power: a program, an endpoint or a loosened rule. */
export interface Grant {
  /** A hash of all that decides what it does. */
  id: string;
  /** Hashes of the rules that narrow it. Losing one loosens it. */
  limits: string[];
  file: string;
  /** What the user is shown. Without it the grant is never asked about, and counts only if it was there. */
  description?: string;
  /** The MCP server that it starts. */
  server?: string;
}

/** The file in the data folder where one kind of thing is remembered about a project folder. */
export function folderRecord(
  dataDirectory: string,
  kind: 'trust' | 'approvals' | 'history' | 'mcp',
  directory: string,
): string {
  return join(dataDirectory, kind, `${hash('sha256', directory).slice(0, 32)}.json`);
}

/** `undefined` until the user has decided. A newer record counts as undecided, and a damaged one throws. */
export function readTrust(record: string): StoredTrust | undefined {
  const text = readSettingsFile(record);
  const json = text && parseJSON(record, text);
  if (!json || Object(json).version > 2) return undefined;
  const { data, error } = recordSchema.safeParse(json);
  if (error) throw new ConfigError(`${record} is not a record of trust: ${describeIssues(error)}.`);
  return data;
}

export function isGranted({ id, limits }: Grant, decision: TrustDecision | undefined): boolean {
  return (
    decision?.trusted === true && decision.granted[id]?.every((limit) => limits.includes(limit)) === true
  );
}

/** Earlier grants stay, so that going back to another branch asks nothing. */
export function granting(grants: readonly Grant[], earlier?: TrustDecision): TrustDecision {
  const granted = Object.fromEntries(grants.map(({ id, limits }) => [id, limits]));
  return { trusted: true, granted: { ...earlier?.granted, ...granted }, declined: [] };
}

/** With no earlier trust, the whole folder is refused. Otherwise only these grants are. */
export function declining(grants: readonly Grant[], earlier?: TrustDecision): TrustDecision {
  if (!earlier?.trusted) return { trusted: false, granted: {}, declined: [] };
  return { ...earlier, declined: [...new Set([...earlier.declined, ...grants.map(({ id }) => id)])] };
}

export function rememberTrust(record: string, directory: string, decision: TrustDecision): void {
  try {
    mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
    // Another Kerf may be starting in this folder, and must not read half a record.
    const draft = `${record}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify({ version: 2, directory, ...decision })}\n`, { mode: 0o600 });
    if (existsSync(record) && !unlessThrown(() => readTrust(record)))
      renameSync(record, `${record}.unread-${Date.now()}`);
    renameSync(draft, record);
  } catch (error) {
    throw new ConfigError(
      `Trust can't be saved (${messageOf(error)}). Set KERF_DATA_DIR to a folder that you can write.`,
    );
  }
}

const OWN_ACTION = /^(read|edit|shell|fetch)$/;

type Program = SettingsFile['mcpServers'][string];

/** The smallest piece of a settings file that can be trusted on its own. */
export interface Setting {
  /** A file that holds only this piece. */
  alone: Partial<SettingsFile>;
  /** Absent where it can only tighten. */
  grant?: Grant;
}

export function grantsInEnv(layer: Layer | undefined): Grant[] {
  if (!layer) return [];
  // These say where code goes and runs, and where sessions and logs go. A key or a model's name may change freely.
  const destinations = providerVariables()
    .flatMap(({ addresses, secrets }) => [
      ...addresses,
      ...secrets.filter((name) => name.endsWith('_HEADERS')),
    ])
    .concat('KERF_DATA_DIR', 'KERF_LOG_FILE', 'KERF_SANDBOX');
  return destinations.flatMap((name) => {
    const text = layer.texts[name]?.trim();
    if (!text) return [];
    const shown = name.endsWith('_HEADERS') ? text.replace(/=[^,]*/g, '=…') : withoutSecrets(text);
    return [{ id: idOf(name, text), limits: [], file: layer.source, description: `${name}: ${shown}` }];
  });
}

/** Takes a repository's `settings.json` apart, so that new settings can stay off while the trusted ones apply. */
export function settingsIn({ permissions, ...rest }: SettingsFile, file: string): Setting[] {
  const rules = permissions.map((rule, index) => ({
    alone: { permissions: [rule] },
    grant: grantOfRule(rule, permissions.slice(index + 1), file),
  }));
  const others = Object.entries(rest).flatMap(([key, value]) =>
    piecesOf(key, value).map((piece) => {
      const alone = { [key]: piece };
      if (!needsTrust({ ...emptySettingsFile(), ...alone })) return { alone };
      const server = key === 'mcpServers' ? { server: Object.keys(Object(piece))[0] } : undefined;
      return {
        alone,
        grant: {
          id: idOf(key, piece, ...scriptsOf(alone, file)),
          limits: [],
          file,
          description: describe(alone),
          ...server,
        },
      };
    }),
  );
  return [...rules, ...others];
}

/** What a hook does is decided by its scripts too. `file` is `.kerf/settings.json` in their project. */
function scriptsOf({ hooks }: Partial<SettingsFile>, file: string): string[] {
  const scripts = hooks && hashHookScripts(hooks, dirname(dirname(file)));
  return scripts ? [scripts] : [];
}

/** The file that these pieces make up. */
export function joinSettings(settings: readonly Setting[]): SettingsFile {
  const file: Record<string, unknown> = emptySettingsFile();
  for (const [key, piece] of settings.flatMap(({ alone }) => Object.entries(alone))) {
    if (Array.isArray(piece)) file[key] = [file[key] ?? [], piece].flat();
    else file[key] = typeof piece === 'object' ? { ...Object(file[key]), ...piece } : piece;
  }
  return file as SettingsFile;
}

function piecesOf(key: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value.map((item) => [item]);
  if (typeof value !== 'object' || key === 'acp') return [value];
  return Object.entries(value ?? {}).map((entry) => Object.fromEntries([entry]));
}

/** The last rule that matches wins. So an `ask` could lift the user's `deny`, and later rules narrow an `allow`. */
function grantOfRule(
  { action, resource, effect }: Rule,
  later: readonly Rule[],
  file: string,
): Grant | undefined {
  if (effect === 'deny') return undefined;
  const id = idOf(effect, action, resource);
  if (effect === 'ask') return { id, limits: [], file };
  const limits = later
    .filter((rule) => rule.effect !== 'allow')
    .filter((rule) => rule.action === action || !(OWN_ACTION.test(action) && OWN_ACTION.test(rule.action)))
    .flatMap((rule) =>
      [...new Set(['ask', rule.effect])].map((each) => idOf(each, rule.action, rule.resource)),
    );
  return { id, limits, file, description: `allow without asking: ${action} ${resource}` };
}

function describe(alone: Partial<SettingsFile>): string | undefined {
  const { mcpServers = {}, commands = {}, guardWhenTainted = {}, acp, passEnv, sandbox } = alone;
  const [[name, server] = []] = Object.entries(mcpServers);
  if (server) return server.disabled ? undefined : `the MCP server ${name}: ${programText(server)}`;
  const [[language, program] = []] = Object.entries(alone.languageServers ?? {});
  if (language)
    return `the language server for ${language}: ${program ? programText({ ...program }) : 'none'}`;
  if (passEnv) return `give commands your variable ${passEnv}, even if it is a secret`;
  const [provider] = Object.entries(alone.providers ?? {});
  if (provider) return providerText(...provider);
  if (sandbox?.allowHosts) return `let commands reach ${sandbox.allowHosts.join(', ')}`;
  if (sandbox?.allowRead) return `let commands read ${sandbox.allowRead.join(', ')}`;
  if (sandbox?.allowWrite) return `let commands write ${sandbox.allowWrite.join(', ')}`;
  const [[event, groups] = []] = Object.entries(alone.hooks ?? {});
  if (groups)
    return `run at ${event}: ${groups.flatMap(({ hooks }) => hooks.flatMap(({ command }) => command ?? [])).join('; ')}`;
  if (acp) return `the ACP agent: ${programText(acp)}`;
  const [[purpose, command] = []] = Object.entries(commands);
  if (command) return `the ${purpose} command: ${command}`;
  const [tool] = Object.keys(guardWhenTainted);
  return tool === undefined
    ? JSON.stringify(alone).slice(1, -1)
    : `${tool} does not ask after untrusted content`;
}

function providerText(id: string, { baseUrl, apiKeyEnv, headers = {} }: ProviderSettings): string {
  const sent = ['your code', ...(apiKeyEnv ? [`your variable ${apiKeyEnv}`] : [])].concat(
    Object.keys(headers).map((name) => `the header ${name}`),
  );
  return `the provider ${id}: sends ${sent.join(' and ')} to ${baseUrl ? withoutSecrets(baseUrl) : 'its usual address'}`;
}

/** A server or agent as the user is shown it. */
export function programText({
  command,
  args = [],
  env = {},
  cwd,
  url,
  headers = {},
  oauth = {},
}: Program): string {
  const client = Object.entries(oauth).map(([name, value]): [string, string] => [name, String(value)]);
  const settings = [...Object.entries({ ...env, ...headers }), ...client].map(([name, value]) => {
    const isSecret = /key|token|auth|secret|cookie|password/i.test(name) && !value.includes('${');
    return `${name}=${isSecret ? '…' : value}`;
  });
  const words = [...settings, command ?? withoutSecrets(url ?? ''), ...args];
  return words.join(' ') + (cwd ? ` (in ${cwd})` : '');
}

/** Some services take their key in an address. A variable that is filled in there must show, though. */
function withoutSecrets(address: string): string {
  return address.includes('${')
    ? address
    : address.replace(/(?<=\/\/)[^/\\?#]*@/, '…@').replace(/\?.*/s, '?…');
}

/** The order of a file's keys, and how long a program may take to start, change nothing that was trusted. */
function idOf(...parts: unknown[]): string {
  const text = JSON.stringify(parts, (key, value) => {
    if (key === 'startTimeoutMs' && typeof value === 'number') return undefined;
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  return hash('sha256', text).slice(0, 32);
}
