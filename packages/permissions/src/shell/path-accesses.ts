import { posix } from 'node:path';
import type { Access } from '../access.ts';
import { isDevice, isFree, isWithin, resourceOf } from '../folder.ts';
import type { ToolEnvironment } from '../policy.ts';
import { isSecretFile } from '../secret-files.ts';
import { listBelow, listGlob, listNames } from './listing.ts';
import type { PathUse, Reach } from './trace.ts';
import { TEMPORARY } from './value.ts';

export interface PathLookup {
  site: ToolEnvironment;
  follow(path: string): Promise<string>;
}

const HINT = 'Leave that file out: name narrower paths, or use the search and diff tools, which skip it.';

/** The reads and edits in one use of a path, or `undefined` if they can't be known. */
export async function pathAccesses(
  use: PathUse,
  cwd: string,
  lookup: PathLookup,
): Promise<Access[] | undefined> {
  const { text, guess } = use.path;
  if (guess === undefined) return accessesAt(text, use, cwd, lookup);
  if (use.kind === 'maybe' && guess.startsWith('*')) return [];
  const matches = guess.startsWith('*') ? undefined : await listGlob(lookup.site, guess, cwd, true);
  if (!matches) return undefined;
  const lists = await Promise.all([guess, ...matches].map((path) => accessesAt(path, use, cwd, lookup)));
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

async function accessesAt(
  text: string,
  use: PathUse,
  cwd: string,
  lookup: PathLookup,
): Promise<Access[] | undefined> {
  const { site } = lookup;
  const written = posix.resolve(cwd, text);
  if (text === '' || isDevice(written) || isWithin(TEMPORARY, written)) return [];
  // `/api/users` is more likely a route than a file.
  if (
    use.kind === 'maybe' &&
    text.startsWith('/') &&
    !(await site.host.realpath(`/${written.split('/')[1]}`))
  )
    return [];

  const real = await realOf(posix.isAbsolute(text) ? text : `${cwd}/${text}`, use, lookup);
  const at = (path: string): Access => ({
    action: use.kind === 'edit' ? 'edit' : 'read',
    resource: resourceOf(site.folder, path),
    // Bash opens a connection for these names.
    changes:
      (use.kind === 'edit' && !isFree(site.folder, resourceOf(site.folder, path))) ||
      /^\/dev\/(tcp|udp)\//.test(path),
    nameOnly: use.kind === 'name',
    inShell: true,
    ...(use.unnamed && { hint: HINT }),
  });
  const named = written !== real && isWithin(site.folder.root, written) ? [at(written)] : [];
  const below = use.below ? await pathsBelow(real, use.below, lookup) : [];
  if (!below) return undefined;
  const own = { ...at(real), destroys: use.destroys, makes: use.makes };
  if (use.kind !== 'edit' && isSecretFile(own.resource)) {
    // Such a name may be a folder's, or in another program's arguments a word such as `process.env`.
    const isWord = use.kind === 'maybe' && !(await site.host.realpath(real));
    own.nameOnly ||= isWord || (await site.host.realpath(`${real}/.`)) !== undefined;
  }
  const isRuled = [own, ...named].some((access) => site.policy(access).isRuled);
  if (isRuled && (await isIncidental(own, use, site)))
    for (const access of [own, ...named]) access.incidental = true;
  const granted = posix.isAbsolute(own.resource) ? [real] : [];
  const guarded: Access[] = [];
  for (const path of below) {
    const access = at(path);
    const { effect } = site.policy(access, granted);
    if (effect === 'allow' || (effect === 'ask' && (await use.below?.shows?.(path)) === false)) continue;
    guarded.push(use.kind === 'read' ? { ...access, hint: HINT } : access);
  }
  return [own, ...named, ...guarded];
}

/** People write `Read(./build/**)` to keep a folder out of the context, and still mean `npm run build` to work. */
async function isIncidental(
  { resource, nameOnly }: Access,
  { kind, unprinted = false }: PathUse,
  { host, folder }: ToolEnvironment,
): Promise<boolean> {
  if (posix.isAbsolute(resource) || (isSecretFile(resource) && !nameOnly)) return false;
  if (unprinted || kind !== 'maybe') return unprinted;
  const path = posix.join(folder.root, resource);
  return (await host.realpath(path)) === undefined || (await host.realpath(`${path}/.`)) !== undefined;
}

async function realOf(path: string, use: PathUse, { site, follow }: PathLookup, links = 0): Promise<string> {
  if (use.keepsLink && !/\/\.{0,2}$/.test(path))
    return posix.join(await follow(posix.dirname(path)), posix.basename(path));
  const real = await follow(path);
  if (use.kind !== 'edit' || links > 8 || site.host.isVacant(real) || (await site.host.realpath(real)))
    return real;
  // A write goes through a link whose target is missing.
  const [target] = (await listNames(site, ['readlink', '-n', real], posix.dirname(real))) ?? [];
  return target ? realOf(posix.resolve(posix.dirname(real), target), use, { site, follow }, links + 1) : real;
}

async function guardedBelow(path: string, { rulePaths, folder, host }: ToolEnvironment): Promise<string[]> {
  const isBelow = (other: string): boolean => isWithin(path, other);
  const existing = await Promise.all(folder.private.filter(isBelow).map(host.realpath));
  return [...rulePaths.filter(isBelow), ...existing.filter((each) => each !== undefined)];
}

/** Outside the project nothing is listed: the paths that rules name there stand for it. */
async function pathsBelow(
  path: string,
  reach: Reach,
  { site, follow }: PathLookup,
): Promise<string[] | undefined> {
  const { root } = site.folder;
  const named = isWithin(root, path) ? [] : await guardedBelow(path, site);
  const folder = isWithin(path, root) ? root : path;
  if (!isWithin(root, folder) || isFree(site.folder, resourceOf(site.folder, folder))) return named;
  if (!(await site.host.realpath(`${folder}/.`))) return named;
  const paths = (await listBelow(site, folder, reach))?.map((name) => posix.join(folder, name));
  return paths && [...named, ...paths, ...(reach.followsLinks ? await Promise.all(paths.map(follow)) : [])];
}
