import { posix } from 'node:path';
import type { CallContext } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { redactorOf, redactText } from '../../secrets/redactor.ts';
import type { Workspace } from '../../workspace.ts';
import { isWithin, type ResolvedPath, resolveAllowedPath, resolvePath } from '../paths.ts';
import { hashBytes } from '../read-file.ts';
import { decodeText } from '../text.ts';
import { foldersFrom, repositoryRoot } from './repository-root.ts';
import type { InstructionDiagnostic, InstructionSource, RepositoryInstructions } from './sources.ts';

const NAMES = ['AGENTS.md', 'CLAUDE.md'];
const SOURCE_MAX_BYTES = 128 * 1024;
const TOTAL_MAX_BYTES = 256 * 1024;
const MAX_INCLUDES = 256;
const MAX_DIAGNOSTICS = 20;
const DIAGNOSTIC_PATH_CHARS = 200;
const FENCE = /^\s*(?:(?:[-*+>]|\d+[.)])\s+)?(`{3,}|~{3,})(.*)$/;
/** Four spaces or a tab would make the line code. */
const INCLUDE = /^ {0,3}@(\S+)\s*$/;

type Reason = InstructionDiagnostic['reason'];

const MESSAGES: Record<Reason, string> = {
  cycle: 'includes itself, in a cycle',
  escape: 'escapes to outside the repository',
  git: 'is inside .git',
  special: 'is not a regular file',
  missing: 'does not exist',
  unreadable: "can't be read as text",
  denied: 'may not be read',
  'too-large': 'is over the limit of 128 KiB',
  limit: `is past the limit of 256 KiB and ${MAX_INCLUDES} includes in all`,
};

interface Collection {
  workspace: Workspace;
  context: CallContext;
  /** The repository's root, which may lie above the workspace's. No source is outside it. */
  top: string;
  sources: Map<string, InstructionSource>;
  skipped: Map<string, Reason>;
  bytes: number;
  includes: number;
}

/** The instructions that apply to these files or folders, which need not exist. They start at the repository's root. */
export async function collectInstructions(
  workspace: Workspace,
  paths: readonly (string | ResolvedPath)[],
  context: CallContext = {},
): Promise<RepositoryInstructions> {
  const folders = await Promise.all(paths.map((path) => foldersDownTo(workspace, path, context)));
  const top = await repositoryRoot(workspace);
  const above = foldersFrom(workspace.root, top).map((folder) => posix.relative(workspace.root, folder));
  const candidates = [...new Set([...above, '.', ...folders.flat()])].flatMap((scope) =>
    NAMES.map(async (name) => ({ scope, file: await findEntry(workspace, posix.join(scope, name)) })),
  );
  const all: Collection = {
    workspace,
    context,
    top,
    sources: new Map(),
    skipped: new Map(),
    bytes: 0,
    includes: 0,
  };
  for (const { scope, file } of await Promise.all(candidates)) {
    if (file) await visit(all, file, scope, []);
  }
  const diagnostics = [...all.skipped].slice(0, MAX_DIAGNOSTICS).map(([path, reason]) => ({
    path: cutText(redactText(redactorOf(workspace), path), DIAGNOSTIC_PATH_CHARS),
    reason,
    message: MESSAGES[reason],
  }));
  return { sources: [...all.sources.values()], complete: diagnostics.length === 0, diagnostics };
}

async function foldersDownTo(
  workspace: Workspace,
  target: string | ResolvedPath,
  context: CallContext,
): Promise<string[]> {
  const named = typeof target === 'string';
  const { path, inside, stat } = named
    ? await resolveAllowedPath(workspace, target, 'read', context)
    : target;
  if (!inside) return [];
  const isFolder = stat ? stat.type === 'directory' : named && target.endsWith('/');
  const names = (isFolder ? path : posix.dirname(path)).split('/');
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

/** The folder holds no link, so one look is enough unless the entry is itself a link. */
async function findEntry(workspace: Workspace, path: string): Promise<ResolvedPath | string | undefined> {
  const absolute = posix.join(workspace.root, path);
  const stat = await workspace.stat(absolute, { followLinks: false });
  return stat?.type === 'symlink'
    ? path
    : stat && { absolute, path, inside: isWithin(workspace.root, absolute), stat };
}

/** Follows links. The path stays relative to the root even above it. */
async function follow(workspace: Workspace, path: string): Promise<ResolvedPath | undefined> {
  const file = await resolvePath(workspace, path).catch(() => undefined);
  return file && { ...file, path: posix.relative(workspace.root, file.absolute) || '.' };
}

/** `chain` holds the sources that led here. */
async function visit(
  all: Collection,
  entry: ResolvedPath | string,
  scope: string,
  chain: string[],
): Promise<void> {
  const name = typeof entry === 'string' ? entry : entry.path;
  const file = typeof entry === 'string' ? await follow(all.workspace, entry) : entry;
  const source = file && chain.includes(file.path) ? 'cycle' : await load(all, file);
  if (typeof source === 'string') {
    all.skipped.set(name, source);
    return;
  }
  const parent = chain.at(-1);
  if (parent !== undefined && !source.includedBy.includes(parent)) source.includedBy.push(parent);
  if (source.scopes.includes(scope)) return;
  source.scopes.push(scope);

  const { root } = all.workspace;
  for (const include of new Set(includesOf(source.content))) {
    const target = posix.resolve(root, posix.dirname(source.path), include);
    if (/^(\/|~\/)/.test(include) || !isWithin(all.top, target)) all.skipped.set(include, 'escape');
    else if (++all.includes > MAX_INCLUDES) all.skipped.set(include, 'limit');
    else await visit(all, posix.relative(root, target), scope, [...chain, source.path]);
  }
}

async function load(all: Collection, file: ResolvedPath | undefined): Promise<InstructionSource | Reason> {
  if (!file) return 'unreadable';
  const { path, stat } = file;
  const known = all.sources.get(path);
  if (known) return known;
  if (!isWithin(all.top, file.absolute)) return 'escape';
  if (/(^|\/)\.git(\/|$)/i.test(path)) return 'git';
  if (!stat) return 'missing';
  if (stat.type !== 'file') return 'special';
  // Any read above the root would ask. So such a file is judged as in a session at the repository's root.
  const judged = file.inside ? path : posix.relative(all.top, file.absolute);
  if (all.context.mayRead?.(judged) === false) return 'denied';
  if (stat.size > SOURCE_MAX_BYTES) return 'too-large';
  if (all.bytes + stat.size > TOTAL_MAX_BYTES) return 'limit';

  const bytes = await all.workspace.readBytes(file.absolute).catch(() => undefined);
  const text = bytes && decodeText(bytes)?.text;
  if (bytes === undefined || text === undefined) return 'unreadable';
  const content = redactText(redactorOf(all.workspace), text);
  // The hash of a text with a secret in it could be used to check guesses.
  const sha256 = hashBytes(content === text ? bytes : Buffer.from(content));
  const source = { path, sha256, content, scopes: [], includedBy: [] };
  all.sources.set(path, source);
  all.bytes += bytes.length;
  return source;
}

/** The paths of a Markdown text's lone `@path` lines, in order, but for those in code. */
export function includesOf(markdown: string): string[] {
  if (!markdown.includes('@')) return [];
  const includes: string[] = [];
  let open: string | undefined;
  for (const line of markdown.split(/\r\n|\r|\n/)) {
    const [, fence, rest = ''] = FENCE.exec(line) ?? [];
    if (open) {
      if (fence?.startsWith(open) && rest.trim() === '') open = undefined;
    } else if (fence && !(fence.startsWith('`') && rest.includes('`'))) {
      open = fence;
    } else {
      const path = INCLUDE.exec(line)?.[1];
      if (path) includes.push(path);
    }
  }
  return includes;
}
