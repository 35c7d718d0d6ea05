import { homedir, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import type { ConfineOptions } from '../options.ts';
import { expand, realPath } from './paths.ts';
import { locateRepository, type Repository } from './repository.ts';
import { findToolchains, type Toolchains } from './toolchains.ts';

/** They hold people's files, or sockets, which a read-only mount would not close. */
const PRIVATE_FOLDERS =
  process.platform === 'darwin'
    ? ['/Users', '/Volumes', '/tmp', '/var/tmp']
    : ['/home', '/root', '/mnt', '/media', '/run', '/tmp', '/var/tmp'];

export type Level = 'hidden' | 'read' | 'write';

export interface PathRule {
  path: string;
  level: Level;
}

/** Which of the host's paths can be read or written. Mounts, Seatbelt and file operations all follow it. */
export interface Access {
  readonly root: string;
  readonly home: string;
  readonly repository: Repository | undefined;
  readonly toolchains: Toolchains;
  /** Paths that can't be read, whatever the rules say. */
  readonly denied: readonly string[];
  /** Folders that can be read and never written, even below a denied path. */
  readonly shared: string[];
  /** Shortest path first. The last rule that covers a path decides, and a path with none can be read. */
  rules(): PathRule[];
  /** `path` must hold no link. */
  levelOf(path: string): Level;
  allow(path: string, level: 'read' | 'write'): void;
  /** Whether a search in a folder that was opened could come upon a denied path. */
  opensDenied(): boolean;
}

export function createAccess(
  { root, scratch, store }: { root: string; scratch: string; store?: string },
  options: ConfineOptions,
  env: Readonly<Record<string, string>>,
): Access {
  const real = (paths: readonly string[] = []): string[] => paths.map((path) => realPath(expand(path, root)));
  const home = realPath(env.HOME || homedir());
  const denyRead = real(options.denyRead);
  const denied = denyRead.filter((path) => !isWithin(path, root));
  const hidden = real([
    ...PRIVATE_FOLDERS,
    tmpdir(),
    homedir(),
    home,
    dirname(scratch),
    ...(store ? [store] : []),
  ])
    .concat(denyRead.filter((path) => isWithin(path, root)))
    .filter((path) => path !== '/');
  // A provider's workspace has nothing to do with a repository that its folder happens to lie in.
  const repository = locateRepository(root, (top) =>
    store ? top === root : !isWithin(top, home) || top === root,
  );
  const writable = [root, scratch, ...(repository ? [repository.commonDirectory] : [])];
  // A command could have changed where a link in the root leads, so such a path opens nothing.
  const outside = (paths: readonly string[] = []): string[] =>
    paths.map((path) => expand(path, root)).filter((path) => !isWithin(root, path));
  const named = {
    read: outside([...(options.allowRead ?? []), ...(options.toolchains ?? [])]),
    write: outside(options.allowWrite),
  };
  const readable = [...real(named.read), ...(repository ? [repository.top] : [])];
  writable.push(...real(named.write));
  if (writable.includes('/')) throw new ConfigError("allowWrite can't name /. Turn confinement off instead.");

  const isDenied = (path: string): boolean => denied.some((one) => isWithin(one, path));
  const isWritable = (path: string): boolean => writable.some((folder) => isWithin(folder, path));
  const isRootOpen = !hidden.some((path) => isWithin(root, path));
  let toolchains: Toolchains | undefined;
  let rules: PathRule[] | undefined;
  const access: Access = {
    root,
    home,
    repository,
    denied,
    shared: [],
    get toolchains() {
      const isHidden = (path: string): boolean => hidden.some((folder) => isWithin(folder, path));
      toolchains ??= findToolchains({
        env,
        home,
        root,
        isHidden,
        isWritable,
        named: [...named.read, ...named.write],
      });
      return toolchains;
    },
    rules() {
      rules ??= simplify([
        ...hidden.map((path) => ({ path, level: 'hidden' as const })),
        ...[...readable, ...access.toolchains.paths]
          .filter((path) => !isWritable(path) && !isDenied(path))
          .map((path) => ({ path, level: 'read' as const })),
        ...access.toolchains.credentials
          .filter((path) => !readable.includes(path) && !isWritable(path))
          .map((path) => ({ path, level: 'hidden' as const })),
        ...writable.filter((path) => !isDenied(path)).map((path) => ({ path, level: 'write' as const })),
      ]);
      return rules;
    },
    levelOf(path) {
      if (access.shared.some((folder) => isWithin(folder, path))) return 'read';
      if (isDenied(path)) return 'hidden';
      // The common case needs no look at the toolchains.
      if (isWithin(scratch, path) || (isRootOpen && isWithin(root, path))) return 'write';
      return levelIn(access.rules(), path);
    },
    allow(path, level) {
      if (path === '/' && level === 'write')
        throw new ConfigError("/ can't be opened for writing. Name a folder.");
      (level === 'write' ? writable : readable).push(path);
      rules = undefined;
    },
    opensDenied: () =>
      denied.some((path) => [...writable, ...readable].some((folder) => isWithin(folder, path))),
  };
  return access;
}

export function levelIn(rules: readonly PathRule[], path: string): Level {
  return rules.findLast((rule) => isWithin(rule.path, path))?.level ?? 'read';
}

/** Of two rules for one path the later wins, and one that changes nothing is dropped. */
function simplify(rules: PathRule[]): PathRule[] {
  const kept: PathRule[] = [];
  const unique = [...new Map(rules.map((rule) => [rule.path, rule])).values()];
  for (const rule of unique.sort((a, b) => a.path.length - b.path.length)) {
    if (levelIn(kept, rule.path) !== rule.level) kept.push(rule);
  }
  return kept;
}
