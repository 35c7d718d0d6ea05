import { posix } from 'node:path';
import { type CallContext, SandboxError, ValidationError } from '@kerf/schema';
import type { ResolvedPath, Workspace } from '../workspace.ts';

const ROOT_ALIAS = '/workspace';
const PATH_MAX_CHARS = 4096;
/** Each missing folder costs a round trip. */
const PATH_MAX_PARTS = 256;
const MAX_LINKS = 40;

export type { ResolvedPath };

/** Whether `path` is `folder` or lies below it. Both are absolute and normal. */
export function isWithin(folder: string, path: string): boolean {
  if (!path.startsWith(folder)) return false;
  return path.length === folder.length || path[folder.length] === '/' || folder.endsWith('/');
}

/** Finds where a path leads, inside the root or not. It is relative, absolute, or starts with `/workspace/`. */
export async function resolvePath(workspace: Workspace, path: string): Promise<ResolvedPath> {
  const named = absoluteOf(workspace, path);
  const [real, found] = await Promise.all([workspace.realpath(named), workspace.stat(named)]);
  const absolute = real ?? (await resolveMissing(workspace, named, { links: 0 }));
  const stat = real !== undefined || absolute === named ? found : await workspace.stat(absolute);
  const shorten = (full: string): string =>
    isWithin(workspace.root, full) ? pathBelow(workspace.root, full) : full;
  return {
    absolute,
    path: shorten(absolute),
    ...(absolute !== named && { link: shorten(named) }),
    inside: isWithin(workspace.root, absolute),
    stat,
  };
}

/** `posix.relative` for a normal path within the folder, which spares resolving both again. */
function pathBelow(folder: string, path: string): string {
  return path.slice(folder.endsWith('/') ? folder.length : folder.length + 1) || '.';
}

/** Like `resolvePath`, but refuses a path outside the root that the call may not use. */
export async function resolveAllowedPath(
  workspace: Workspace,
  path: string,
  access: 'read' | 'edit',
  context: CallContext = {},
): Promise<ResolvedPath> {
  const located = await resolvePath(workspace, path);
  if (located.inside) return located;
  if (access === 'read' && (await isToolOutput(workspace, located, context))) return located;
  const granted = workspace.isolated && !workspace.confinement ? [] : (context.grantedPaths ?? []);
  if (await isWithinAny(workspace, granted, located)) return located;
  const how = located.absolute === absoluteOf(workspace, path) ? 'is' : 'leads, by a link,';
  throw new ValidationError(`${path} ${how} outside the workspace. Use a path inside ${workspace.root}.`);
}

/** Whether a file is in one of the folders outside the tree that hold logs and long output. */
export async function isToolOutput(
  workspace: Workspace,
  located: ResolvedPath,
  { outputDirectory }: CallContext,
): Promise<boolean> {
  if (located.inside) return false;
  if (isWithin(workspace.scratch, located.absolute)) return true;
  return isWithinAny(workspace, outputDirectory ? [outputDirectory] : [], located);
}

/** The error for a path that is not there. */
export async function missingPathError(workspace: Workspace, located: ResolvedPath): Promise<SandboxError> {
  let { absolute, stat } = located;
  while (!stat && absolute !== '/') {
    absolute = posix.dirname(absolute);
    stat = await workspace.stat(absolute);
  }
  const inside = isWithin(workspace.root, absolute);
  const name = inside ? posix.relative(workspace.root, absolute) || 'the workspace root (.)' : absolute;
  const next = stat?.type === 'file' ? ', which is a file' : '; list it to find the right name';
  return new SandboxError(`${located.path} does not exist. The nearest path that does is ${name}${next}.`);
}

async function isWithinAny(
  workspace: Workspace,
  folders: readonly string[],
  { absolute }: ResolvedPath,
): Promise<boolean> {
  for (const folder of folders) {
    if (isWithin(posix.resolve(workspace.root, folder), absolute)) return true;
    // A sandboxed command could have put a link in the folder's place.
    if (!workspace.isolated && isWithin((await resolvePath(workspace, folder)).absolute, absolute))
      return true;
  }
  return false;
}

function absoluteOf(workspace: Workspace, path: string): string {
  const { root } = workspace;
  if (path.includes('\0') || path.length > PATH_MAX_CHARS) {
    throw new ValidationError(`A path holds no NUL and at most ${PATH_MAX_CHARS} characters. Correct it.`);
  }
  if (path.length >= PATH_MAX_PARTS && path.split('/').length > PATH_MAX_PARTS) {
    throw new ValidationError(`A path has at most ${PATH_MAX_PARTS} parts. Correct it.`);
  }
  const absolute = posix.resolve(root, path);
  const aliased =
    isWithin(ROOT_ALIAS, path) && !isWithin(root, absolute) && !isWithin(workspace.scratch, absolute);
  return aliased ? posix.resolve(root, `./${path.slice(ROOT_ALIAS.length)}`) : absolute;
}

/** The entry that has this missing path's name in Unicode's other form. Nobody can see which one a name is in. */
async function otherSpelling(workspace: Workspace, path: string): Promise<string | undefined> {
  const name = posix.basename(path);
  for (const spelling of new Set([name.normalize('NFC'), name.normalize('NFD')])) {
    const other = posix.join(posix.dirname(path), spelling);
    if (spelling !== name && (await workspace.stat(other, { followLinks: false }))) return other;
  }
  return undefined;
}

/** Follows the links of a path that `realpath` can't resolve. A write would go through a dangling one. */
async function resolveMissing(
  workspace: Workspace,
  path: string,
  followed: { links: number },
): Promise<string> {
  if (path === '/') return path;
  const parent = posix.dirname(path);
  const [realParent, entry] = await Promise.all([
    workspace.realpath(parent),
    workspace.stat(path, { followLinks: false }),
  ]);
  const folder = realParent ?? (await resolveMissing(workspace, parent, followed));
  const own = posix.join(folder, posix.basename(path));
  // A dangling link such as `gone/../here` can lead back to a folder that exists.
  const found = realParent || folder === parent ? entry : await workspace.stat(own, { followLinks: false });
  const twin = found ? undefined : await otherSpelling(workspace, own);
  if (twin) return (await workspace.realpath(twin)) ?? resolveMissing(workspace, twin, followed);
  if (found?.type !== 'symlink') return own;

  if (++followed.links > MAX_LINKS)
    throw new ValidationError(`${path} is a loop of links. Use another path.`);
  const { exitCode, stdout } = await workspace.exec(['readlink', own]);
  if (exitCode !== 0) throw new SandboxError(`${path} is a link that can't be followed. Use another path.`);
  const target = posix.resolve(folder, stdout.replace(/\n$/, ''));
  return (await workspace.realpath(target)) ?? resolveMissing(workspace, target, followed);
}
