import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { CONTAINER_ROOT, CONTAINER_STATE } from '@kerf/sandbox/provider';
import { ConfigError } from '@kerf/schema';

/** They hold people's files, or sockets, which a read-only mount would not close. */
const HIDDEN = ['/home', '/root', '/mnt', '/media', '/run'];
const TEMPORARY = ['/tmp', '/var/tmp'];

/** Folders of programs, none of which is a tool's place for credentials. */
const TOOLCHAINS = `
  ~/.nvm ~/.volta ~/.fnm ~/.local/share/fnm ~/.bun/bin ~/.deno/bin ~/.asdf ~/.local/share/mise ~/.local/bin
  ~/.pyenv ~/.local/share/uv/python ~/.rbenv ~/.rustup ~/.cargo/bin ~/go/bin ~/.sdkman/candidates
  /home/linuxbrew/.linuxbrew /run/current-system`;

export interface Layout {
  root: string;
  scratch: string;
  /** Paths that must exist, and stay readable wherever they lie. */
  readable: readonly string[];
  /** More folders to hide. */
  hidden: readonly string[];
  network: boolean;
}

interface Mount {
  path: string;
  flags: string[];
}

/** bubblewrap's arguments for the file system: the host's, read-only, less its private parts. */
export function mountArguments({ root, scratch, readable, hidden, network }: Layout): string[] {
  const missing = readable.map(expand).find((path) => !existsSync(path));
  if (missing) throw new ConfigError(`confine.toolchains names ${missing}, which does not exist.`);
  const temporary = realFolders([...TEMPORARY, tmpdir(), homedir()]);
  const covered = realFolders([...HIDDEN, ...hidden]);
  // Where the root's neighbours are hidden anyway, a write beside it should fail rather than vanish.
  if ([...temporary, ...covered].some((folder) => isWithin(folder, dirname(root))))
    covered.push(dirname(root));
  const sealed = [...new Set(covered)].filter((path) => !temporary.includes(path) && !isWithin(root, path));

  const isHidden = (place: string): boolean => [...temporary, ...covered].some((one) => isWithin(one, place));
  const toolchains = [...TOOLCHAINS.trim().split(/\s+/), ...readable].map(expand);
  const shown = [...toolchains, ...(network ? ['/etc/resolv.conf'] : [])]
    .filter((path) => existsSync(path))
    .flatMap((path) => {
      const real = realpathSync.native(path);
      const places = [...new Set([real, path])].filter((place) => isHidden(place) && !isWithin(root, place));
      // A command could have changed where a link in the root leads.
      return isWithin(root, path)
        ? []
        : places.map((place) => ({ path: place, flags: ['--ro-bind', real, place] }));
    });

  const mounts: Mount[] = [
    ...[...new Set([...covered, ...temporary])].map((path) => ({ path, flags: ['--tmpfs', path] })),
    ...shown,
    ...linksOnPath(isHidden, [root, scratch, ...shown.map(({ path }) => path)]),
    ...[root, scratch].map((path) => ({ path, flags: ['--bind', path, path] })),
  ];
  return [
    ...hostEntries(),
    ...(existsSync(CONTAINER_ROOT) ? [] : ['--symlink', root, CONTAINER_ROOT]),
    ...['--dev', '/dev', '--proc', '/proc', '--tmpfs', CONTAINER_STATE],
    ...mounts.sort((a, b) => a.path.length - b.path.length).flatMap(({ flags }) => flags),
    ...[...sealed, '/'].flatMap((path) => ['--remount-ro', path]),
  ];
}

/** fnm puts Node on PATH through a link in `/run`. A link shows nothing that is not shown already. */
function linksOnPath(isHidden: (path: string) => boolean, taken: readonly string[]): Mount[] {
  const links: Mount[] = [];
  for (const path of process.env.PATH?.split(':') ?? []) {
    const [real = path] = realFolders([path]);
    const others = [...taken, ...links.map((link) => link.path)];
    const overlaps = others.some((other) => isWithin(other, path) || isWithin(path, other));
    if (path === resolve(path) && real !== path && isHidden(path) && !overlaps)
      links.push({ path, flags: ['--symlink', real, path] });
  }
  return links;
}

/** Each entry of `/` apart, as no folder could be added to a read-only `/`. */
function hostEntries(): string[] {
  return readdirSync('/', { withFileTypes: true }).flatMap((entry) => {
    const path = `/${entry.name}`;
    if (['/dev', '/proc', CONTAINER_STATE].includes(path)) return [];
    return entry.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
  });
}

function realFolders(paths: readonly string[]): string[] {
  const found = paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
  return found.filter((path) => path !== '/');
}

function expand(path: string): string {
  return resolve(path.replace(/^~(?=\/|$)/, homedir));
}
