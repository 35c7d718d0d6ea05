import { hash } from 'node:crypto';
import type { Rule } from '@kerf/schema';
import type { Layer } from './layers.ts';
import type { SettingsFile } from './structured.ts';
import { emptySettingsFile, needsTrust } from './structured.ts';
import type { Grant } from './trust.ts';
import { VARIABLE_NAMES } from './variables.ts';

/** The variables that say where code, sessions and logs go. A key or a model's name may change freely. */
const DESTINATION = /_(BASE_URL|EXTRA_HEADERS)$|^KERF_(DATA_DIR|LOG_FILE)$/;
const OWN_ACTION = /^(read|edit|shell|fetch)$/;

type Program = SettingsFile['mcpServers'][string];

/** The smallest piece of a settings file that can count on its own. */
export interface Setting {
  /** A file that holds only this piece. */
  alone: Partial<SettingsFile>;
  /** Absent where it can only tighten. */
  grant?: Grant;
}

export function grantsInEnv(layer: Layer | undefined): Grant[] {
  return VARIABLE_NAMES.filter((name) => DESTINATION.test(name)).flatMap((name) => {
    const text = layer?.texts[name]?.trim();
    if (!layer || !text) return [];
    const shown = name.endsWith('_HEADERS') ? text.replace(/=[^,]*/g, '=…') : withoutSecrets(text);
    return [{ id: idOf(name, text), limits: [], file: layer.source, description: `${name}: ${shown}` }];
  });
}

/** Takes a repository's `settings.json` apart, so that what is new can stay off while the rest counts. */
export function settingsIn({ permissions, ...rest }: SettingsFile, file: string): Setting[] {
  const rules = permissions.map((rule, index) => ({
    alone: { permissions: [rule] },
    grant: grantOfRule(rule, permissions.slice(index + 1), file),
  }));
  const others = Object.entries(rest).flatMap(([key, value]) =>
    piecesOf(key, value).map((piece) => {
      const alone = { [key]: piece };
      if (!needsTrust({ ...emptySettingsFile(), ...alone })) return { alone };
      return { alone, grant: { id: idOf(key, piece), limits: [], file, description: describe(alone) } };
    }),
  );
  return [...rules, ...others];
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
  const { mcpServers = {}, commands = {}, guardWhenTainted = {}, acp, passEnv } = alone;
  const [[name, server] = []] = Object.entries(mcpServers);
  if (server) return server.disabled ? undefined : `the MCP server ${name}: ${programText(server)}`;
  if (passEnv) return `give commands your variable ${passEnv}, even if it is a secret`;
  if (acp) return `the ACP agent: ${programText(acp)}`;
  const [[purpose, command] = []] = Object.entries(commands);
  if (command) return `the ${purpose} command: ${command}`;
  const [tool] = Object.keys(guardWhenTainted);
  return tool === undefined
    ? JSON.stringify(alone).slice(1, -1)
    : `${tool} does not ask after untrusted content`;
}

function programText({ command, args = [], env = {}, cwd, url, headers = {} }: Program): string {
  const settings = Object.entries({ ...env, ...headers }).map(([name, value]) => {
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
