import { domainToASCII } from 'node:url';
import type { Restriction } from '@kerf/schema';
import { type Matcher, wildcardMatcher } from '@kerf/schema/text';
import { CLAUDE_NAMES, commandPattern, toolsNamed } from '../claude-tools.ts';
import { type Anchors, pathPatterns } from './path-patterns.ts';

type Target = Pick<Restriction, 'actions' | 'resource' | 'matches'>;

const EDITING_TOOLS = ['write_file', 'edit_file', 'multi_edit', 'apply_patch'];
/** A rule on one of these tools covers that kind of access, whichever tool makes it. */
const ACTIONS: Readonly<Record<string, string>> = {
  bash: 'shell',
  read_file: 'read',
  edit_file: 'edit',
  web_fetch: 'fetch',
};
/** `Tool(field:value)` matches a field of the input. `Bash(timeout:*)` is a command. */
const INPUT_FIELD =
  /^(run_in_background|dangerouslyDisableSandbox|description|file_path|path|model|isolation)\s*:|^(command|timeout)\s*:(?!\*$)/;
const MCP_NAME_MAX_CHARS = 64;

/**
 * Returns a function that takes the rules of one of Claude Code's lists in order, and gives what each one covers. That
 * is `undefined` for a tool that Kerf lacks. It throws for a rule that can't be kept.
 */
export function ruleTranslator(
  anchors: Anchors,
): (rule: string, effect: Restriction['effect']) => Target[] | undefined {
  const [reads, edits] = [pathPatterns(anchors), pathPatterns(anchors)];
  return (rule, effect) => {
    const [, name, inBrackets = ''] = /^([\w*.-]+)\s*(?:\((.*)\))?$/s.exec(rule) ?? [];
    if (name === undefined) throw new Error('it is not of the form Tool or Tool(pattern)');
    const pattern = inBrackets.trim().replace(/\\([()])/g, '$1');
    if (pattern === '' || pattern === '*') {
      const actions = actionsNamed(name);
      return actions.length > 0 ? [{ actions, resource: '*' }] : undefined;
    }
    const [tool] = toolsNamed(name);
    if (tool === 'bash' && /^dangerouslyDisableSandbox\s*:\s*(true|\*)$/.test(pattern))
      return [{ actions: ['unconfined'], resource: '*' }];
    if (INPUT_FIELD.test(pattern)) throw new Error("Kerf has no rules on the fields of a tool's input");
    switch (tool) {
      case 'bash':
        return [{ actions: ['shell'], resource: commandPattern(pattern) }];
      case 'read_file':
      case 'grep':
      case 'glob':
      case 'list_files': {
        // The file tools can't create a file that they may not read. A build still may.
        const actions = effect === 'deny' ? ['read', ...EDITING_TOOLS] : ['read'];
        return reads(pattern).map((target) => ({ ...target, actions }));
      }
      case 'edit_file':
      case 'multi_edit':
      case 'write_file':
      case 'NotebookEdit':
        return edits(pattern).map((target) => ({ ...target, actions: ['edit'] }));
      case 'web_fetch':
        return domainTargets(pattern);
      case 'task':
        return [namedIn('task', 'agent', pattern)];
      case 'skill':
        return [namedIn('skill', 'name', pattern.replace(/^skill\s*:\s*|[ :]\*$/g, ''))];
      case 'PowerShell':
        return undefined;
      default:
        throw new Error(`Kerf has no patterns for ${name}`);
    }
  };
}

/** What a tool's name stands for. It may have stars, or be that of an MCP server. */
function actionsNamed(name: string): string[] {
  const claudeNames = name.includes('*') ? Object.values(CLAUDE_NAMES).filter(anyCase(name)) : [name];
  const tools = claudeNames.flatMap(toolsNamed).filter((tool) => Object.hasOwn(CLAUDE_NAMES, tool));
  const builtIn = tools.map((tool) => ACTIONS[tool] ?? tool);
  if (!/^mcp__|\*/.test(name)) return builtIn;
  const own = name.replaceAll('.', '_');
  // A longer name is cut, and ends in a hash.
  const isCut = own.length > MCP_NAME_MAX_CHARS;
  return [...builtIn, isCut ? `${own.slice(0, MCP_NAME_MAX_CHARS - 9)}_????????` : own, `${own}__*`];
}

/** A star covers one label of a host's name, or any number of them where it is the whole first label. */
function domainTargets(pattern: string): Target[] {
  const written = /^domain\s*:\s*([^\s/:]+?)\.?$/.exec(pattern)?.[1];
  if (!written) throw new Error('it is not of the form WebFetch(domain:example.com)');
  const labels = (domainToASCII(written) || written).split('.');
  const matchers = labels.map(anyCase);
  function coversHostOf(url: string): boolean {
    const found = URL.parse(url)?.hostname.replace(/\.$/, '').split('.') ?? [];
    const own = labels[0] === '*' ? found.slice(-labels.length) : found;
    return own.length === labels.length && own.every((label, index) => matchers[index]?.(label));
  }
  return [
    { actions: ['fetch'], resource: written, matches: coversHostOf },
    { actions: ['network'], resource: written, matches: (host) => coversHostOf(`http://${host}`) },
  ];
}

/** The calls of a tool that name an agent or a skill in one field. */
function namedIn(tool: string, field: string, name: string): Target {
  const isNamed = anyCase(name);
  return { actions: [tool], resource: name, matches: (_, input) => isNamed(String(Object(input)[field])) };
}

function anyCase(pattern: string): Matcher {
  const matches = wildcardMatcher(pattern.toLowerCase());
  return (text) => matches(text.toLowerCase());
}
