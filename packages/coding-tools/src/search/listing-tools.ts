import { posix } from 'node:path';
import { type FileList, globMatcher, listFiles } from '@kerf/sandbox/files';
import type { ToolDefinition, WorkspaceCall } from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';
import { z } from 'zod';
import { LIST_MAX_RESULTS } from '../limits.ts';
import { IGNORED_HINT, searchPath, showPath } from './search-path.ts';

const DEFAULT_LIMIT = 1000;
const GLOB_MAX_CHARS = 2000;

export type ListFilesResult = FileList;
export type GlobResult = FileList;

export interface ListFilesInput {
  path?: string;
  includeIgnored?: boolean;
  limit?: number;
}

export interface GlobInput extends ListFilesInput {
  pattern: string;
}

const listingFields = {
  path: z.string().optional(),
  includeIgnored: z.boolean().optional(),
  limit: z.int().min(1).max(LIST_MAX_RESULTS).optional(),
};

export const listFilesTool: ToolDefinition<ListFilesInput, ListFilesResult> = {
  name: 'list_files',
  description: 'List all files below a folder.',
  input: z.object(listingFields),
  traits: { readOnly: true },
  reads: ({ path }) => path || '.',
  show: ({ path = '' }) => ({ kind: 'search', title: 'List files', subject: path }),
  async run({ path, includeIgnored, limit = DEFAULT_LIMIT }, call) {
    const { path: directory, stat } = await searchPath(path, call);
    if (stat?.type !== 'directory') return { files: [directory], truncated: false };
    return listFiles(call.workspace, { directory, includeIgnored, limit, signal: call.signal });
  },
  render: showFiles,
};

export const globTool: ToolDefinition<GlobInput, GlobResult> = {
  name: 'glob',
  description: 'Find files by a glob, such as **/*.{ts,tsx}, from path.',
  input: z.object({ pattern: z.string().min(1).max(GLOB_MAX_CHARS), ...listingFields }),
  traits: { readOnly: true },
  reads: ({ path }) => path || '.',
  show: ({ pattern, path }) => ({
    kind: 'search',
    title: 'Find files',
    subject: path ? `${pattern} in ${path}` : pattern,
  }),
  run: findFiles,
  render(result, input) {
    const isShallow = result.files.length === 0 && !input.pattern.includes('/');
    return showFiles(result, input) + (isShallow ? ` To look in subfolders, use **/${input.pattern}.` : '');
  },
};

async function findFiles(input: GlobInput, call: WorkspaceCall): Promise<GlobResult> {
  const { workspace, signal } = call;
  const { path, absolute, stat } = await searchPath(input.path, call);
  if (stat?.type !== 'directory')
    throw new ValidationError(`${path} is not a folder. Give a folder as path.`);
  const start = [absolute, posix.join('/workspace', path)].find((one) => input.pattern.startsWith(`${one}/`));
  const pattern = start ? input.pattern.slice(start.length + 1) : input.pattern;
  if (/^\/|(^|\/)\.\.(\/|$)/.test(pattern)) {
    throw new ValidationError('The pattern leads outside the folder. Give the folder as path.');
  }
  const matches = await globMatcher(pattern);
  const prefix = path === '.' ? '' : posix.join(path, '/');

  // Only the folder that the pattern starts with is walked, unless a link leads there.
  const fixed = posix.join(path, /^(?:[\w.-]+\/)*/.exec(pattern)?.[0].slice(0, -1) ?? '');
  const [real, found] = await Promise.all([workspace.realpath(fixed), workspace.stat(fixed)]);
  if (real !== posix.resolve(workspace.root, fixed) || found?.type !== 'directory') {
    return { files: [], truncated: false };
  }
  return listFiles(workspace, {
    directory: fixed,
    includeIgnored: input.includeIgnored,
    filter: (file) => matches(file.slice(prefix.length)),
    limit: input.limit ?? DEFAULT_LIMIT,
    signal,
  });
}

function showFiles({ files, truncated }: FileList, { includeIgnored }: ListFilesInput): string {
  if (files.length === 0) return `No files.${includeIgnored ? '' : ` ${IGNORED_HINT}`}`;
  return files.map(showPath).join('\n') + (truncated ? '\n[There are more. Narrow it, or raise limit.]' : '');
}
