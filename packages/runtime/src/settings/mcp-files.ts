import { describeIssues } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { parseJSON, readSettingsFile } from './settings-file.ts';
import { MAX_MCP_SERVERS, mcpServerSchema, type SettingsFile } from './structured.ts';

type Servers = SettingsFile['mcpServers'];

/** `local` is the user's own, for one folder. `project` is the repository's, and `user` is for every folder. */
export type McpScope = 'local' | 'project' | 'user';

/** One entry of `mcpServers`, in whichever file. */
export interface McpEntry {
  name: string;
  scope: McpScope;
  file: string;
  /** Absent when the entry is broken. */
  server?: Servers[string];
  /** Why it is not used. */
  leftOut?: string;
}

export interface McpFile {
  file: string;
  servers: Servers;
  /** Why each broken entry is left out, by its name. */
  broken?: Record<string, string>;
  /** Why the whole file is left out. */
  problem?: string;
}

const fileSchema = z.object({ mcpServers: z.record(z.string(), z.unknown()) });

export const mcpEntrySchema = mcpServerSchema.refine(
  ({ type, command }) =>
    type === undefined || (command ? /^stdio$/ : /^(sse|(streamable[-_]?)?http)$/i).test(type),
  '"type" must be "stdio" with a command, or "http" or "sse" with a url',
);

/** Reads a file such as `.mcp.json`. Other agents read it too, so a fault in it never stops Kerf. */
export function readMcpFile(file: string): McpFile {
  const read = { file, servers: {} as Servers, broken: {} as Record<string, string> };
  try {
    const json = parseJSON(file, readSettingsFile(file) ?? '') ?? {};
    if (JSON.stringify(json) === '{}') return read;
    const parsed = fileSchema.safeParse(json);
    if (!parsed.success) return { ...read, problem: `${file} must have its servers under "mcpServers".` };
    const entries = Object.entries(parsed.data.mcpServers);
    if (entries.length > MAX_MCP_SERVERS)
      return { ...read, problem: `${file} has over ${MAX_MCP_SERVERS} servers.` };
    for (const [name, entry] of entries) {
      const { data, error } = mcpEntrySchema.safeParse(entry);
      if (error) read.broken[name] = describeIssues(error);
      else read.servers[name] = data;
    }
    return read;
  } catch (error) {
    return { ...read, problem: messageOf(error) };
  }
}

export function mcpWarnings({ file, problem, broken = {} }: McpFile): string[] {
  if (problem) return [`${problem} Its MCP servers are left out.`];
  return Object.entries(broken).map(
    ([name, cause]) => `The MCP server ${name} in ${file} is left out: ${cause}.`,
  );
}

/** Every entry of these files, and why it is not among those `inUse`. The files come in order, the one that wins first. */
export function mcpEntries(files: readonly [McpScope, McpFile][], inUse: Servers): McpEntry[] {
  const winners = new Map<string, string>();
  return files.flatMap(([scope, { file, servers, broken = {} }]) => [
    ...Object.entries(servers).map(([name, server]): McpEntry => {
      const entry = { name, scope, file, server };
      if (winners.has(name)) return { ...entry, leftOut: `the one in ${winners.get(name)} is used` };
      if (inUse[name] === server) winners.set(name, file);
      if (server.disabled) return { ...entry, leftOut: 'it is disabled' };
      return winners.has(name) ? entry : { ...entry, leftOut: 'it needs --trust' };
    }),
    ...Object.entries(broken).map(([name, leftOut]) => ({ name, scope, file, leftOut })),
  ]);
}
