import { basename } from 'node:path';
import { commandPattern, toolsNamed } from './claude-tools.ts';
import { type MarkdownFile, nameOf, textField } from './markdown-file.ts';

/** An agent as a Markdown file in `agents/` defines it. */
export interface AgentFile {
  name: string;
  description: string;
  file: string;
  prompt: string;
  /** The only tools that it gets, by Kerf's names. It gets all when this is absent. */
  tools?: string[];
  /** Patterns for the commands that it is meant to run, where its tools have `Bash(git:*)` and no plain `Bash`. */
  commands?: string[];
  /** Tools that it does not get. */
  withoutTools?: string[];
  /** As it is written: `provider/name`, or one of Claude Code's aliases such as `sonnet`. */
  model?: string;
  readOnly?: boolean;
}

export function agentOf(markdown: MarkdownFile): AgentFile {
  const { file, body, fields } = markdown;
  const description = textField(markdown, 'description');
  if (!description) throw new Error('it has no description');
  return {
    name: nameOf(markdown, basename(file).slice(0, -'.md'.length)),
    description,
    file,
    prompt: body,
    tools: toolList(fields.tools),
    commands: commandList(fields.tools),
    withoutTools: toolList(fields.disallowedTools),
    model: textField(markdown, 'model'),
    readOnly: textField(markdown, 'permissionMode')?.toLowerCase() === 'plan' || undefined,
  };
}

/** A YAML list or a line of names. A name with a pattern in brackets stands for its whole tool. */
function toolList(value: unknown): string[] | undefined {
  if (value === undefined || value === '' || value === '*') return undefined;
  if (typeof value === 'object' && !Array.isArray(value))
    throw new Error('its tools are not a list of names');
  const names =
    [value]
      .flat()
      .join(',')
      .replace(/\([^)]*\)/g, '')
      .match(/[\w.-]+/g) ?? [];
  return [...new Set(names.flatMap(toolsNamed))];
}

function commandList(value: unknown): string[] | undefined {
  const entries = [
    ...[value]
      .flat()
      .join(',')
      .matchAll(/([\w.-]+)(?:\s*\(([^)]*)\))?/g),
  ];
  const patterns = entries
    .filter(([, name]) => name?.toLowerCase() === 'bash')
    // People also write `Bash(git add:*, git status:*)`.
    .flatMap(([, , inBrackets = '']) => inBrackets.split(/(?<=\*),/))
    .map((pattern) => commandPattern(pattern) || '*');
  return patterns.length === 0 || patterns.includes('*') ? undefined : patterns;
}
