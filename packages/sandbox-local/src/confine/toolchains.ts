import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { ripgrepPath } from '../processes/ripgrep.ts';
import { entriesOf, linkTarget, realPath, statOf, words } from './paths.ts';

/** What an installation keeps beside its `bin`. The rest of that folder may be anything, such as credentials. */
const BESIDE_BIN = words(
  'lib lib64 libexec include share conf boot jre jmods release pyvenv.cfg conda-meta ssl',
);
/** Variables that name what tools read, whether or not it is on PATH. */
const NAMES_TOOLS =
  /^((JAVA|JDK|MAVEN|M2|GRADLE|RUSTUP|ANDROID|ANDROID_NDK|GEM|CUDA)_HOME|(DOTNET|ANDROID_SDK|PYENV|RBENV|VCPKG)_ROOT|GOROOT|NVM_DIR|FNM_DIR|VIRTUAL_ENV|CONDA_PREFIX|(LD_LIBRARY|PKG_CONFIG|NODE|PLAYWRIGHT_BROWSERS)_PATH|.*(_CA_BUNDLE|_CA_CERTS|_CAINFO|SSL_CERT_(FILE|DIR))|PIP_CERT)$/;
/** Any other variable names a toolchain if it looks like this, and its folder holds an entry of PATH. */
const MAY_NAME_TOOLS = /^(?!XDG_|CARGO_|PROJECT_|WORKSPACE_).*_(HOME|ROOT|DIR|PREFIX|INSTALL)$/;
/** A link in a `bin` may lead to another, as from a tool to its virtual environment and on to its Python. */
const MAX_DEPTH = 3;

export interface Toolchains {
  /** What tools need in the hidden folders. No path holds a link. */
  paths: string[];
  /** The links in hidden folders by which those are reached, each with its target. */
  links: Map<string, string>;
  /** Files of tokens that a toolchain keeps beside its programs. */
  credentials: string[];
  has(program: string): boolean;
}

interface Search {
  env: Readonly<Record<string, string>>;
  home: string;
  root: string;
  /** Paths that the policy opens, whose links must work too. */
  named: readonly string[];
  isHidden(path: string): boolean;
  isWritable(path: string): boolean;
}

/** Works out from PATH and the toolchains' variables what must stay readable in the hidden folders. */
export function findToolchains({ env, home, root, named, isHidden, isWritable }: Search): Toolchains {
  const paths = new Set<string>();
  const links = new Map<string, string>();
  const visited = new Set<string>();
  const onPath = (env.PATH ?? '').split(':').filter((path) => path.startsWith('/'));
  const has = (program: string): boolean => onPath.some((folder) => existsSync(`${folder}/${program}`));
  const data = env.XDG_DATA_HOME || `${home}/.local/share`;
  const isShared = (folder: string): boolean =>
    [root, data, `${home}/.config`, `${home}/.cache`].some((inner) => isWithin(folder, inner));

  /** Follows a path and notes its links. It gives up where a command could have chosen the way. */
  function follow(path: string, hops = 0): string | undefined {
    if (path === '/') return path;
    const parent = follow(dirname(path), hops);
    if (!parent || isWritable(parent) || hops > 40) return undefined;
    const place = resolve(parent, basename(path));
    const stat = statOf(place);
    if (!stat?.isSymbolicLink()) return stat && place;
    const target = resolve(parent, linkTarget(place) ?? '.');
    if (isHidden(place)) links.set(place, target);
    return follow(target, hops + 1);
  }

  function show(path: string): string | undefined {
    const real = follow(resolve(path));
    if (!real || !isHidden(real) || isShared(real) || isWritable(real)) return undefined;
    paths.add(real);
    return real;
  }

  function showPrograms(folder: string, depth: number): void {
    const bin = show(folder);
    if (!bin || visited.has(bin)) return;
    visited.add(bin);
    const prefix = dirname(bin);
    const isVersionManager = basename(bin) === 'shims';
    if (isVersionManager || existsSync(`${prefix}/pkg/tool`)) show(prefix);
    else if (basename(bin) === 'bin') {
      for (const name of isShared(prefix) ? ['lib'] : BESIDE_BIN) show(`${prefix}/${name}`);
    }
    for (const entry of depth < MAX_DEPTH ? entriesOf(bin) : []) {
      const program = entry.isSymbolicLink() && show(`${bin}/${entry.name}`);
      if (!program) continue;
      const [modules] = /^.*?\/node_modules(?=\/)/.exec(program) ?? [];
      if (modules) show(modules);
      else if (basename(dirname(program)) === 'bin') showPrograms(dirname(program), depth + 1);
    }
  }

  for (const folder of onPath) showPrograms(folder, 1);
  for (const [name, value] of Object.entries(env)) {
    if (!value.startsWith('/')) continue;
    const holdsPrograms = (): boolean =>
      onPath.some((folder) => isWithin(value, folder)) && !existsSync(`${value}/.git`);
    if (NAMES_TOOLS.test(name) || (MAY_NAME_TOOLS.test(name) && holdsPrograms())) {
      for (const path of value.split(':')) if (path.startsWith('/')) show(path);
    }
  }
  // These launchers keep what they launch elsewhere.
  if (has('rustup')) show(env.RUSTUP_HOME || `${home}/.rustup`);
  if (has('uv')) show(env.UV_PYTHON_INSTALL_DIR || `${data}/uv/python`);
  if (has('mise')) show(env.MISE_DATA_DIR || `${data}/mise`);
  if (has('asdf')) show(`${home}/.tool-versions`);
  const ripgrep = ripgrepPath();
  if (ripgrep) show(ripgrep);
  for (const path of named) follow(path);

  const cargo = env.CARGO_HOME || `${home}/.cargo`;
  const credentials = [`${cargo}/credentials.toml`, `${cargo}/credentials`]
    .filter(existsSync)
    .map((path) => realPath(path));
  return { paths: [...paths], links, credentials, has };
}
