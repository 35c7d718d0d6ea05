import { posix } from 'node:path';
import { foldersAbove } from '../files/tree.ts';
import { type Files, objectOf, readJson } from '../modules/module-system.ts';

export interface Commands {
  build?: string;
  typecheck?: string;
  test?: string;
}

interface Manifest {
  files: Files;
  directory: string;
  source: string;
  text: string;
}

export const PYTHON_TEST: RegExp = /(^|\/)test_[^/]*\.py$|_test\.py$/;

const LOCK_FILES = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

/** The relative path from a manifest to the nearest file of this name, beside it or above. */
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
  const [build, typecheck] = [run('build'), run('typecheck', 'type-check', 'check-types')];
  return { build: build ?? typecheck ?? run('compile'), typecheck: build && typecheck, test: run('test') };
}

/** A virtual environment in the project is on every command's PATH, so it needs no tool to start it. */
async function pythonCommand(manifest: Manifest): Promise<string> {
  const settings = foldersAbove(manifest.source).flatMap((folder) =>
    ['.venv', 'venv'].map((name) => manifest.files.textOf(posix.join(folder, name, 'pyvenv.cfg'))),
  );
  if ((await Promise.all(settings)).some((text) => text !== undefined)) return 'python3';
  if (nearest(manifest, 'uv.lock')) return 'uv run python';
  return nearest(manifest, 'poetry.lock') ? 'poetry run python' : 'python3';
}

async function python(manifest: Manifest): Promise<Commands> {
  const { files, directory, text } = manifest;
  const run = await pythonCommand(manifest);
  const prefix = directory === '.' ? '' : `${directory}/`;
  const hasTests =
    text.includes('pytest') ||
    files.tree.files.some((path) => path.startsWith(prefix) && PYTHON_TEST.test(path));
  return {
    build: `${run} -m compileall -q -x '/(\\.|venv/|node_modules/)' .`,
    test: hasTests ? `${run} -m pytest` : undefined,
  };
}

function gradle(manifest: Manifest): Commands {
  const tool = nearest(manifest, 'gradlew') ?? 'gradle';
  return { build: `${tool} testClasses`, test: `${tool} test --continue` };
}

function maven(manifest: Manifest): Commands {
  const tool = nearest(manifest, 'mvnw') ?? 'mvn';
  return { build: `${tool} -B -q test-compile`, test: `${tool} -B -q --fail-at-end test` };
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

/** Each build includes the tests' code, and each test command goes on after a failure, so that an old one hides no other. */
export const MANIFESTS: ReadonlyMap<string, (manifest: Manifest) => Commands | Promise<Commands>> = new Map(
  Object.entries({
    'package.json': node,
    'pyproject.toml': python,
    'go.mod': () => ({ build: "go test -run '^$' ./...", test: 'go test ./...' }),
    'Cargo.toml': () => ({ build: 'cargo check --all-targets', test: 'cargo test --no-fail-fast' }),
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
