import { posix } from 'node:path';
import { foldersAbove } from '../files/tree.ts';
import type { Files } from '../modules/module-system.ts';
import { objectOf, readJson } from '../modules/read-json.ts';

export interface Commands {
  build?: string;
  test?: string;
}

interface Manifest {
  files: Files;
  directory: string;
  source: string;
  text: string;
}

const LOCK_FILES = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

/** The way from a manifest to the nearest file of this name, beside it or above. */
function nearest({ files, directory, source }: Manifest, name: string): string | undefined {
  const found = files.tree.nearest(source, name);
  return found && posix.relative(`/${directory}`, `/${found}`).replace(/^(?!\.\.\/)/, './');
}

async function packageManager({ files, source }: Manifest): Promise<string> {
  for (const folder of foldersAbove(source)) {
    const { packageManager: named } = await readJson(files, posix.join(folder, 'package.json'));
    const locked = Object.entries(LOCK_FILES).find(([name]) => files.tree.has(posix.join(folder, name)));
    const manager = /^(npm|pnpm|yarn|bun)\b/.exec(String(named))?.[0] ?? locked?.[1];
    if (manager) return manager;
  }
  return 'npm';
}

async function node(manifest: Manifest): Promise<Commands> {
  const scripts = objectOf((await readJson(manifest.files, manifest.source)).scripts);
  const manager = await packageManager(manifest);
  const run = (...names: string[]): string | undefined => {
    const name = names.find(
      (key) => typeof scripts[key] === 'string' && !scripts[key].includes('no test specified'),
    );
    return name && `${manager} run ${name}`;
  };
  return { build: run('build', 'typecheck', 'type-check', 'compile'), test: run('test') };
}

function python(manifest: Manifest): Commands {
  const { files, directory, text } = manifest;
  const run = nearest(manifest, 'uv.lock')
    ? 'uv run python'
    : nearest(manifest, 'poetry.lock')
      ? 'poetry run python'
      : 'python3';
  const prefix = directory === '.' ? '' : `${directory}/`;
  const hasTests =
    text.includes('pytest') ||
    files.tree.files.some((path) => path.startsWith(prefix) && /(^|\/)test_[^/]*\.py$|_test\.py$/.test(path));
  return {
    build: `${run} -m compileall -q -x '/(\\.|venv/|node_modules/)' .`,
    test: hasTests ? `${run} -m pytest` : undefined,
  };
}

function gradle(manifest: Manifest): Commands {
  const tool = nearest(manifest, 'gradlew') ?? 'gradle';
  return { build: `${tool} assemble`, test: `${tool} test` };
}

function maven(manifest: Manifest): Commands {
  const tool = nearest(manifest, 'mvnw') ?? 'mvn';
  return { build: `${tool} -B -q test-compile`, test: `${tool} -B -q test` };
}

function make({ text }: Manifest): Commands {
  const targets = [...text.matchAll(/^([\w -]+):(?!:?=)/gm)].flatMap(([, names = '']) =>
    names.trim().split(' '),
  );
  const run = (...names: string[]): string | undefined =>
    names.filter((name) => targets.includes(name)).map((name) => `make ${name}`)[0];
  return { build: run('build', 'all'), test: run('test', 'check') };
}

const cangjie = (): Commands => ({ build: 'cjpm build', test: 'cjpm test' });

export const MANIFESTS: ReadonlyMap<string, (manifest: Manifest) => Commands | Promise<Commands>> = new Map(
  Object.entries({
    'package.json': node,
    'pyproject.toml': python,
    'go.mod': () => ({ build: 'go build -o /dev/null ./...', test: 'go test ./...' }),
    'Cargo.toml': () => ({ build: 'cargo check --all-targets', test: 'cargo test' }),
    'build.gradle': gradle,
    'build.gradle.kts': gradle,
    'pom.xml': maven,
    'cjpm.toml': cangjie,
    'cangjie.toml': cangjie,
    Makefile: make,
    makefile: make,
    GNUmakefile: make,
  }),
);
