import { loginToMcpServer, logoutOfMcpServer, type McpLoginOptions, type McpServerState } from '@kerf/mcp';
import { ConfigError } from '@kerf/schema';
import { describeIssues } from '@kerf/schema/parse';
import { inspectSettings, type Settings } from '../settings/load.ts';
import { type McpEntry, type McpScope, mcpEntrySchema } from '../settings/mcp-files.ts';
import { editJSON } from '../settings/settings-file.ts';
import { expandVariables } from '../settings/structured.ts';
import { granting, programText, rememberTrust } from '../settings/trust.ts';
import { clientOptions, connectServers } from './connect-servers.ts';

/** A server as `kerf mcp list` shows it. */
export interface McpServerReport extends Pick<McpEntry, 'name' | 'scope' | 'file'> {
  /** Its command or address, without secrets. */
  target?: string;
  status: McpServerState['status'] | 'left-out';
  problem?: string;
  tools: string[];
  /** The commands that call its prompts. */
  prompts: string[];
}

/** Starts each server that is in use, to see what it offers. */
export async function listMcpServers(settings: Settings, signal?: AbortSignal): Promise<McpServerReport[]> {
  await using opened = await connectServers(settings, { signal, log: { warn() {}, debug() {} } });
  const prompts = await opened.connections.listPrompts();
  return settings.mcpEntries.map(({ name, scope, file, server, leftOut }) => {
    const state = leftOut ? undefined : opened.connections.servers.find((each) => each.name === name);
    return {
      name,
      scope,
      file,
      target: server && programText(server),
      status: state?.status ?? 'left-out',
      problem: leftOut ?? state?.problem,
      tools: state?.tools ?? [],
      prompts: prompts.flatMap((prompt) => (state && prompt.server === name ? `/${prompt.command}` : [])),
    };
  });
}

/** Writes a server into the file of its scope, and returns the entry as Kerf then reads it. */
export function addMcpServer(settings: Settings, name: string, config: unknown, scope: McpScope): McpEntry {
  if (!/^[a-z\d][\w-]*$/i.test(name))
    throw new ConfigError(`${JSON.stringify(name)} can't name a server. Use letters, digits, - and _.`);
  const { error } = mcpEntrySchema.safeParse(config);
  if (error) throw new ConfigError(`The server can't be added: ${describeIssues(error)}.`);
  const { files, trust, directory, env } = settings;
  const file = { local: files.localMcp, project: files.repositoryMcp, user: files.userJson }[scope];
  const entryIn = ({ mcpEntries }: Settings): McpEntry | undefined =>
    mcpEntries.find((entry) => entry.name === name && entry.file === file);
  if (entryIn(settings))
    throw new ConfigError(`${file} already has ${name}. First run: kerf mcp remove ${name} --scope ${scope}`);
  editJSON(file, ['mcpServers', name], config, scope === 'project' ? 0o666 : 0o600);

  if (scope === 'project' && trust.trusted) {
    // The user typed this entry, so it needs no question. Whatever else is waiting for trust goes on waiting.
    const added = inspectSettings(directory, env).trust.grants.filter(
      (grant) => grant.file === file && grant.server === name,
    );
    const { declined = [] } = trust.decision ?? {};
    rememberTrust(trust.record, directory, { ...granting(added, trust.decision), declined });
  }
  return entryIn(inspectSettings(directory, env)) ?? { name, scope, file };
}

/** Removes a server's entry, and returns its file. The login to its address goes too, unless another entry here has it. */
export function removeMcpServer(settings: Settings, name: string, scope?: McpScope): string {
  const named = settings.mcpEntries.filter(
    (each) => each.name === name && each.scope === (scope ?? each.scope),
  );
  const [entry] = named;
  if (!entry) throw noSuchServer(name, scope);
  if (named.some((other) => other.scope !== entry.scope)) {
    const scopes = named.map((each) => each.scope).join(' and ');
    throw new ConfigError(`${name} is in the scopes ${scopes}. Name one with --scope.`);
  }
  editJSON(entry.file, ['mcpServers', name], undefined, 0o600);
  const url = addressOf(entry, settings);
  if (url && !settings.mcpEntries.some((other) => other !== entry && addressOf(other, settings) === url))
    logoutOfMcpServer(url, clientOptions(settings));
  return entry.file;
}

export async function loginToServer(
  settings: Settings,
  name: string,
  options: Pick<McpLoginOptions, 'openUrl' | 'signal'>,
): Promise<void> {
  const named = settings.mcpEntries.filter((entry) => entry.name === name);
  const server = named.find(({ leftOut }) => !leftOut)?.server;
  if (!server)
    throw named[0]
      ? new ConfigError(`The MCP server ${name} is left out: ${named[0].leftOut}.`)
      : noSuchServer(name);
  await loginToMcpServer(expandVariables(server, settings.env), { ...options, ...clientOptions(settings) });
}

function addressOf({ server }: McpEntry, { env }: Settings): string | undefined {
  try {
    return new URL(expandVariables(server?.url ?? '', env)).href;
  } catch {
    return undefined;
  }
}

function noSuchServer(name: string, scope?: McpScope): ConfigError {
  return new ConfigError(
    `There is no MCP server ${name}${scope ? ` in the scope ${scope}` : ''}. kerf mcp list shows them.`,
  );
}
