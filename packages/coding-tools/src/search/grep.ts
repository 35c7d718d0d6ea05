import { type SearchMatch, type SearchResult, searchFiles } from '@kerf/sandbox/files';
import type { ToolDefinition } from '@kerf/sandbox/tools';
import { z } from 'zod';
import { LINE_MAX_CHARS, SEARCH_MAX_RESULTS } from '../limits.ts';
import { IGNORED_HINT, searchPath, showPath } from './search-path.ts';

const DEFAULT_LIMIT = 100;
const CONTEXT_MAX_LINES = 20;
const PATTERN_MAX_CHARS = 2000;

export type GrepMatch = SearchMatch;
export type GrepResult = SearchResult;

export interface GrepInput {
  pattern: string;
  path?: string;
  glob?: string;
  ignoreCase?: boolean;
  context?: number;
  includeIgnored?: boolean;
  limit?: number;
}

export const grepTool: ToolDefinition<GrepInput, GrepResult> = {
  name: 'grep',
  description: 'Search file contents, line by line, for a POSIX extended regex.',
  input: z.object({
    pattern: z.string().min(1).max(PATTERN_MAX_CHARS),
    path: z.string().optional(),
    glob: z.string().max(PATTERN_MAX_CHARS).optional().describe('Such as *.ts'),
    ignoreCase: z.boolean().optional(),
    context: z.int().min(0).max(CONTEXT_MAX_LINES).optional(),
    includeIgnored: z.boolean().optional(),
    limit: z.int().min(1).max(SEARCH_MAX_RESULTS).optional(),
  }),
  traits: { readOnly: true },
  reads: ({ path }) => path || '.',
  show: ({ pattern, path }) => ({
    kind: 'search',
    title: 'Search',
    subject: path ? `${pattern} in ${path}` : pattern,
  }),
  run: async (input, call) =>
    searchFiles(call.workspace, {
      ...input,
      path: (await searchPath(input.path, call)).path,
      limit: input.limit ?? DEFAULT_LIMIT,
      lineMaxChars: LINE_MAX_CHARS,
      mayRead: call.context.mayRead,
      signal: call.signal,
    }),
  render: ({ matches, truncated }, { pattern, includeIgnored }) =>
    [
      matches.length > 0 ? showMatches(matches) : `No matches.${includeIgnored ? '' : ` ${IGNORED_HINT}`}`,
      ...(truncated ? ['[There are more. Narrow the search, or raise limit.]'] : []),
      ...(/(?<!\\)\[[^\]]*\\[dsw]/i.test(pattern)
        ? ['[Inside brackets a backslash is itself: write [[:alnum:]_], [[:digit:]] or [[:space:]].]']
        : []),
    ].join('\n'),
};

/** Each file's name once, then `line:text` for a match and `line-text` for context. */
function showMatches(matches: GrepMatch[]): string {
  const files = [...Map.groupBy(matches, ({ path }) => path)].map(([path, inFile]) => {
    const lines = new Map<number, string>();
    for (const { line, text, before = [], after = [] } of inFile) {
      for (const [index, near] of [...before, text, ...after].entries()) {
        const number = line - before.length + index;
        if (number === line || !lines.has(number))
          lines.set(number, `${number}${number === line ? ':' : '-'}${near}`);
      }
    }
    return [showPath(path), ...lines.values()].join('\n');
  });
  return files.join('\n\n');
}
