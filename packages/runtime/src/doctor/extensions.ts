import { listHooks, withExtensions } from '../assembly/extensions.ts';
import { createRuntime } from '../options.ts';
import type { Settings } from '../settings/load.ts';

/** What people's own files add in a folder, and what is left out. */
export interface ExtensionReport {
  found: {
    kind: 'instructions' | 'skill' | 'command' | 'agent' | 'rule' | 'hook' | 'MCP server';
    name: string;
    source: string;
  }[];
  leftOut: { source: string; reason: string }[];
}

export async function listExtensions(settings: Settings): Promise<ExtensionReport> {
  const { instructions, skills, commands, agents, restrictions, leftOut } = (
    await withExtensions(createRuntime({ settings }))
  ).extensions;
  const written = commands.filter(({ file }) => file && !skills.some((skill) => skill.file === file));
  const rules = new Map(restrictions.map((each) => [`${each.file} ${each.effect} ${each.rule}`, each]));
  return {
    found: [
      ...instructions.map(({ file }) => ({ kind: 'instructions' as const, name: '', source: file })),
      ...skills.map(({ name, file }) => ({ kind: 'skill' as const, name, source: file })),
      ...written.map(({ name, file = '' }) => ({ kind: 'command' as const, name: `/${name}`, source: file })),
      ...agents.map(({ name, file }) => ({ kind: 'agent' as const, name, source: file })),
      ...[...rules.values()].map(({ effect, rule, file }) => ({
        kind: 'rule' as const,
        name: `${effect} ${rule}`,
        source: file,
      })),
      ...settings.mcpEntries.flatMap(({ name, file, leftOut: reason }) =>
        reason ? [] : { kind: 'MCP server' as const, name, source: file },
      ),
      ...listHooks(settings).flatMap(({ event, command, reason }) =>
        reason ? [] : { kind: 'hook' as const, name: event, source: command },
      ),
    ],
    leftOut: [
      ...leftOut.map(({ file, reason }) => ({ source: file, reason })),
      ...settings.mcpEntries.flatMap(({ name, file, leftOut: reason }) =>
        reason ? { source: `The MCP server ${name} in ${file}`, reason } : [],
      ),
    ],
  };
}
