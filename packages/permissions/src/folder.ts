import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import { escapeRegExp } from '@kerf/schema/text';
import type { Host } from './host.ts';
import type { PermissionOptions } from './options.ts';

const IN_DATA = 'keyrings opencode/auth.json fish/fish_history';

/** The places that the rules know, each an absolute path with its links followed. */
export interface Folder {
  root: string;
  free: readonly string[];
  readable: readonly string[];
  writable: readonly string[];
  settings: readonly string[];
  private: readonly string[];
  /** Matches the private paths and all below them, in one pass, since a search asks about every file. */
  privatePattern: RegExp;
}

/** The places as the options name them. Only the links in private paths have been resolved. */
export function namedFolder(options: PermissionOptions): Folder {
  const root = posix.resolve(options.root);
  const resolve = (paths: readonly string[] = []): string[] => paths.map((path) => posix.resolve(root, path));
  const privatePaths = privatePathsOf(options);
  return {
    root,
    free: resolve(options.freePaths),
    readable: resolve(options.readablePaths),
    writable: resolve(options.writablePaths),
    settings: resolve(options.settingsPaths),
    private: privatePaths,
    privatePattern: new RegExp(`^(${privatePaths.map(escapeRegExp).join('|')})(/|$)`, 'i'),
  };
}

export async function locateFolder(named: Folder, host: Host): Promise<Folder> {
  const follow = linkFollower(host);
  const [root, free, readable, writable, settings] = await Promise.all([
    follow(named.root),
    Promise.all(named.free.map(follow)),
    Promise.all(named.readable.map(follow)),
    Promise.all(named.writable.map(follow)),
    Promise.all(named.settings.map(follow)),
  ]);
  return { ...named, root, free, readable, writable, settings };
}

/** Returns a function that resolves the links in an absolute path, even one whose end does not exist. */
export function linkFollower(host: Host): (path: string) => Promise<string> {
  const seen = new Map<string, Promise<string>>();
  const look = async (path: string): Promise<string> => {
    if (/^\/+$/.test(path)) return '/';
    // `link/..` is the parent of the link's target, so the path must not be normalised first.
    const climbs = /\/\.\.(\/|$)/.test(path);
    const real = climbs ? undefined : await host.realpath(path);
    if (real !== undefined) return real;
    const joined = posix.join(await follow(posix.dirname(path)), posix.basename(path));
    return climbs ? follow(joined) : joined;
  };
  const follow = (path: string): Promise<string> => {
    const found = seen.get(path) ?? look(path);
    seen.set(path, found);
    return found;
  };
  return follow;
}

export function isWithin(directory: string, path: string): boolean {
  return path === directory || path.startsWith(directory === '/' ? '/' : `${directory}/`);
}

/** A path as a resource: relative inside the root, and absolute outside. */
export function resourceOf({ root }: Folder, path: string): string {
  const absolute = posix.resolve(root, path);
  if (absolute === root) return '.';
  return isWithin(root, absolute) ? absolute.slice(root === '/' ? 1 : root.length + 1) : absolute;
}

/** Whether the person has opened this path outside the root, for this action. */
export function isOpened({ readable, writable }: Folder, action: string, path: string): boolean {
  const holds = (folder: string): boolean => isWithin(folder, path);
  return writable.some(holds) || (action === 'read' && readable.some(holds));
}

export function isDevice(path: string): boolean {
  return /^\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+)$/.test(path);
}

/** A folder that never asks, and happens to contain the project, does not exempt the project. */
export function isFree({ root, free }: Folder, resource: string): boolean {
  const inside = !posix.isAbsolute(resource);
  const path = inside ? posix.join(root, resource) : resource;
  return free.some((directory) => isWithin(directory, path) && !(inside && isWithin(directory, root)));
}

/** Where programs keep credentials and their prompts' history, below the home folder. */
const IN_HOME = `
  .ssh .gnupg .aws .azure .kube .oci .password-store .pki .netrc .git-credentials .npmrc .yarnrc.yml .pypirc
  .pgpass .my.cnf .s3cfg .boto .vault-token .terraformrc .terraform.d/credentials.tfrc.json .docker/config.json
  .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml .m2/settings-security.xml
  .gradle/gradle.properties .composer/auth.json .huggingface/token .cache/huggingface/token
  .claude.json .claude/.credentials.json .codex/auth.json .gemini/oauth_creds.json .qwen/oauth_creds.json
  .pi/agent/auth.json .aider.conf.yml .mozilla .thunderbird
  .bash_history .zsh_history .python_history .node_repl_history .psql_history .mysql_history
  Library/Keychains Library/Cookies`;
const IN_CONFIG = `
  gh/hosts.yml glab-cli/config.yml hub git/credentials gcloud op rclone/rclone.conf containers/auth.json
  sops/age pypoetry/auth.toml github-copilot google-chrome chromium`;

/** The user's credentials and the paths in `options.privatePaths`, both as written and with links resolved. */
function privatePathsOf({ root, privatePaths = [] }: PermissionOptions): string[] {
  const home = realPath(homedir());
  const { XDG_CONFIG_HOME, XDG_DATA_HOME } = process.env;
  const credentials = [
    ...pathsIn(home, IN_HOME),
    ...pathsIn(XDG_CONFIG_HOME || `${home}/.config`, IN_CONFIG),
    ...pathsIn(XDG_DATA_HOME || `${home}/.local/share`, IN_DATA),
  ];
  // A folder that holds the project, as the data folder may hold a clone, would make every file ask.
  const project = `${realPath(posix.resolve(root))}/`;
  const given = privatePaths
    .map((path) => posix.resolve(root, path))
    .filter((path) => !project.startsWith(`${realPath(path)}/`));
  return [...new Set([...credentials, ...given].flatMap((path) => [path, realPath(path)]))];
}

function pathsIn(folder: string, names: string): string[] {
  return (names.match(/\S+/g) ?? []).map((name) => posix.resolve(folder, name));
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

/** A folder that is opened inside a private one, such as a skill's among the settings, can be read. */
export function isPrivateFor(folder: Folder, action: string, path: string): boolean {
  if (!folder.privatePattern.test(path)) return false;
  const holders = folder.private.filter((place) => isWithin(place, path));
  const isInside = (opened: string): boolean =>
    isWithin(opened, path) && holders.every((place) => place !== opened && isWithin(place, opened));
  return !(action === 'read' && holders.length > 0 && folder.readable.some(isInside));
}
