import { type DescribesCalls, type Message, type ShowsCalls, traitsMetadata } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import type { Tool } from 'ai';
import { z } from 'zod';
import type { ReadyTool } from './toolbox.ts';

export const SEARCH_TOOL = 'search_tools';

/** The size of the definitions that a request may carry beside those of the fixed tools. */
const BUDGET_CHARS = 12_000;
/** Past the budget, the rest of it is left for the catalogue and for the tools that are found. */
const SMALL_GROUPS_MAX_CHARS = 3000;
const CATALOGUE_MAX_CHARS = 2000;
const MAX_FOUND = 5;

/** Tools whose names are the same up to the last `__`, such as one server's, are sent or held back together. */
function groupsOf(tools: readonly ReadyTool[]): Map<string, ReadyTool[]> {
  return Map.groupBy(tools, ({ definition }) => /^.*__/.exec(definition.name)?.[0] ?? '');
}

/** The tools to hold back: none within the budget, and past it all but the smallest groups. */
export function overBudget(tools: readonly ReadyTool[]): ReadyTool[] {
  const sized = [...groupsOf(tools).values()].map((group) => ({
    group,
    size: JSON.stringify(group.map(({ definition }) => definition)).length,
  }));
  if (sized.reduce((total, { size }) => total + size, 0) <= BUDGET_CHARS) return [];
  let used = 0;
  return sized
    .sort((a, b) => a.size - b.size)
    .flatMap(({ group, size }) => {
      used += size;
      return used > SMALL_GROUPS_MAX_CHARS ? group : [];
    });
}

/** Finds tools that are held back. They are then called by their own names, so rules and hooks see no difference. */
export function searchTool(
  deferred: readonly ReadyTool[],
): Tool<{ query: string }, string> & DescribesCalls & ShowsCalls<{ query: string }> {
  return {
    description: `Find more tools by keywords or by name. Those found can be called from the next step on. There are:\n${catalogueOf(deferred)}`,
    inputSchema: z.object({ query: z.string().min(1) }),
    metadata: traitsMetadata({ readOnly: true, untrusted: false, outbound: false }),
    describeCall: async () => ({ requests: [] }),
    showCall: ({ query }) => ({ kind: 'search', title: 'Search tools', subject: query }),
    execute({ query }) {
      const lines = bestMatches(deferred, query).map(
        ({ definition: { name, description = '' } }) =>
          `${name}: ${cutText(description.replace(/\s+/g, ' '), 200)}`,
      );
      return lines.join('\n') || 'No tool matches. Try other words.';
    },
  };
}

/** The tools that these messages found or called. They are read from the history, so a resumed session has them too. */
export function toolsInUse(messages: readonly Message[]): Set<string> {
  const names = messages
    .flatMap((message) => (message.role === 'assistant' ? message.parts : []))
    .flatMap((part) => {
      if (part.type !== 'tool-call') return [];
      return part.tool === SEARCH_TOOL ? (part.result?.text.match(/^[\w-]+(?=:)/gm) ?? []) : part.tool;
    });
  return new Set(names);
}

function catalogueOf(tools: readonly ReadyTool[]): string {
  const groups = groupsOf(tools);
  const lines = [...groups].map(([prefix, group]) => {
    const names = group.map(({ definition }) => definition.name.slice(prefix.length)).join(' ');
    return `${prefix}* (${group.length}): ${cutText(names, Math.floor(CATALOGUE_MAX_CHARS / groups.size))}`;
  });
  return cutText(lines.join('\n'), CATALOGUE_MAX_CHARS * 2);
}

/** A rare word counts for more than a common one, and a word in the name for more than one in the description. */
function bestMatches(tools: readonly ReadyTool[], query: string): ReadyTool[] {
  const typed = new Set(query.toLowerCase().match(/[\w-]+/g));
  const entries = tools.map((tool) => {
    const { name, description = '' } = tool.definition;
    const isNamed = [name, name.replace(/^.*__/, '')].some((each) => typed.has(each.toLowerCase()));
    return { tool, name: wordsOf(name), text: wordsOf(`${name} ${description}`), score: isNamed ? 10 : 0 };
  });
  for (const word of wordsOf(query)) {
    const matching = entries.filter(({ text }) => text.has(word));
    const weight = Math.log(1 + entries.length / matching.length);
    for (const entry of matching) entry.score += entry.name.has(word) ? 2 * weight : weight;
  }
  return entries
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_FOUND)
    .map(({ tool }) => tool);
}

function wordsOf(text: string): Set<string> {
  const words = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  return new Set(words?.map((word) => word.replace(/ies$/, 'y').replace(/s$/, '')));
}
