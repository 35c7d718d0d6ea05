import { existsSync } from 'node:fs';
import type { Access } from './access.ts';
import { realPath } from './paths.ts';

/** A package cache of the user's. Commands get a folder of their own in its place. */
export interface Cache {
  name: string;
  path: string;
  /** The variable that moves it, for a system where it can't be mounted. */
  variable?: string;
}

export function pnpmStore(env: Readonly<Record<string, string>>, home: string): string {
  return env.pnpm_config_store_dir || env.npm_config_store_dir || `${pnpmHome(env, home)}/store`;
}

function pnpmHome(env: Readonly<Record<string, string>>, home: string): string {
  return env.PNPM_HOME || `${env.XDG_DATA_HOME || `${home}/.local/share`}/pnpm`;
}

/** The caches that exist, or whose tool is installed. The rest of `~/.cache` stays hidden: it holds tokens too. */
export function findCaches(
  env: Readonly<Record<string, string>>,
  { home, toolchains, levelOf }: Access,
): Cache[] {
  const cache = env.XDG_CACHE_HOME || `${home}/.cache`;
  const cargo = env.CARGO_HOME || `${home}/.cargo`;
  const gradle = env.GRADLE_USER_HOME || `${home}/.gradle`;
  const go = env.GOPATH?.split(':')[0] || `${home}/go`;
  const known: [name: string, program: string, path: string, variable?: string][] = [
    ['npm', 'npm', `${home}/.npm`, 'npm_config_cache'],
    ['pnpm-store', 'node', pnpmStore(env, home), 'pnpm_config_store_dir'],
    ['pnpm-versions', 'pnpm', `${pnpmHome(env, home)}/.tools`],
    ['pnpm', 'pnpm', `${cache}/pnpm`],
    ['corepack', 'corepack', `${cache}/node/corepack`, 'COREPACK_HOME'],
    ['node-gyp', '', `${cache}/node-gyp`],
    ['yarn', 'yarn', `${cache}/yarn`],
    ['yarn-berry', 'yarn', `${home}/.yarn/berry`, 'YARN_GLOBAL_FOLDER'],
    ['bun', 'bun', `${home}/.bun/install/cache`, 'BUN_INSTALL_CACHE_DIR'],
    ['deno', 'deno', `${cache}/deno`, 'DENO_DIR'],
    ['playwright', '', `${cache}/ms-playwright`],
    ['pip', 'python3', `${cache}/pip`, 'PIP_CACHE_DIR'],
    ['uv', 'uv', `${cache}/uv`, 'UV_CACHE_DIR'],
    ['poetry', 'poetry', `${cache}/pypoetry`, 'POETRY_CACHE_DIR'],
    ['pre-commit', 'pre-commit', `${cache}/pre-commit`, 'PRE_COMMIT_HOME'],
    ['go-build', 'go', `${cache}/go-build`, 'GOCACHE'],
    ['go-modules', 'go', `${go}/pkg/mod`, 'GOMODCACHE'],
    ['go-sums', 'go', `${go}/pkg/sumdb`],
    ['cargo-registry', 'cargo', `${cargo}/registry`],
    ['cargo-git', 'cargo', `${cargo}/git`],
    ['maven', 'java', `${home}/.m2/repository`],
    ['maven-wrapper', 'java', `${home}/.m2/wrapper`],
    ['gradle', 'java', `${gradle}/caches`],
    ['gradle-wrapper', 'java', `${gradle}/wrapper`],
    ['nuget', 'dotnet', `${home}/.nuget/packages`, 'NUGET_PACKAGES'],
  ];
  return known.flatMap(([name, program, usual, variable]) => {
    const given = (variable && (env[variable] || env[variable.toUpperCase()])) || usual;
    if (!given.startsWith('/') || levelOf(given) === 'write') return [];
    // In a hidden folder the tool looks for the path as it is spelled, since links there are hidden too.
    const path = levelOf(given) === 'hidden' ? given : realPath(given);
    const isUsed = existsSync(path) || (program !== '' && toolchains.has(program));
    return isUsed ? [{ name, path, variable }] : [];
  });
}
