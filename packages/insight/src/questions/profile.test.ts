import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openProject } from '../project/open-project.ts';
import { sampleProject } from '../test-support/sample-project.ts';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

test('each file has a kind and a language, and git tells what changed', async () => {
  const files = empty(
    'src/a.ts',
    'src/a.test.ts',
    'vite.config.js',
    'README.md',
    'go.mod',
    'logo.png',
    'old.py',
  );
  const { project, root } = await sampleProject(
    { ...files, 'bin/run': '#!/usr/bin/env python3\n' },
    { git: true },
  );
  writeFiles(root, { 'src/a.ts': '1;', 'new.cj': '' });
  rmSync(join(root, 'old.py'));
  const profile = await project.profile();
  expect(profile.files.map(({ path, kind, language = '-' }) => `${path} ${kind} ${language}`)).toEqual([
    'README.md docs markdown',
    'bin/run source python',
    'go.mod build -',
    'logo.png asset -',
    'new.cj source cangjie',
    'src/a.test.ts test typescript',
    'src/a.ts source typescript',
    'vite.config.js config javascript',
  ]);
  expect(profile.changes.map(({ path, status }) => `${path} ${status}`).sort()).toEqual([
    'new.cj new',
    'old.py deleted',
    'src/a.ts modified',
  ]);
});

test('.kerfignore wins over git and the built-in list, which never hides tracked source', async () => {
  const rules = { '.gitignore': 'gen\nlogs\n', '.kerfignore': '\uFEFFvendor/\r\n!gen/\r\n!.venv/own.py\r\n' };
  const { project, root } = await sampleProject(
    { ...rules, ...empty('src/build/a.ts', 'vendor/a.ts') },
    { git: true },
  );
  writeFiles(root, empty('logs/a.ts', 'dist/a.js', 'node_modules/a/a.js', '.venv/a.py', '.venv/own.py'));
  writeFiles(root, { 'gen/a.ts': 'export const made = 1;', 'src/build/steps/new.ts': '' });
  expect((await project.files()).filter((path) => !(path in rules))).toEqual([
    '.venv/own.py',
    'gen/a.ts',
    'src/build/a.ts',
    'src/build/steps/new.ts',
  ]);
  expect(await project.symbols({ name: 'made' })).toMatchObject([{ path: 'gen/a.ts' }]);
});

test.for([
  [
    { 'package.json': '{"scripts":{"build":"tsc","test":"vitest"}}', 'yarn.lock': '' },
    'yarn run build',
    'yarn run test',
  ],
  [
    { 'package.json': '{"packageManager":"pnpm@9.0.0"}', 'a/package.json': '{"scripts":{"test":"x"}}' },
    undefined,
    'pnpm run test',
  ],
  [
    empty('pyproject.toml', 'uv.lock', 'tests/test_a.py'),
    expect.stringContaining('compileall'),
    'uv run python -m pytest',
  ],
  [
    empty('pyproject.toml', 'uv.lock', '.venv/pyvenv.cfg', 'a_test.py'),
    expect.any(String),
    'python3 -m pytest',
  ],
  [empty('requirements.txt', 'tests/test_a.py'), expect.stringContaining('compileall'), 'python3 -m pytest'],
  [empty('test_a.py'), expect.stringContaining('compileall'), 'python3 -m pytest'],
  [empty('go.mod', 'scripts/test_a.py'), "go test -run '^$' ./...", 'go test ./...'],
  [empty('Cargo.toml'), 'cargo check --all-targets', 'cargo test --no-fail-fast'],
  [empty('app/build.gradle.kts', 'gradlew'), '../gradlew testClasses', '../gradlew test --continue'],
  [empty('pom.xml'), 'mvn -B -q test-compile', 'mvn -B -q --fail-at-end test'],
  [empty('cjpm.toml'), 'cjpm build', 'cjpm test'],
  [empty('cangjie.toml'), 'cjpm build', 'cjpm test'],
  [{ Makefile: 'test := 1\nall: a\ncheck:\n' }, 'make all', 'make check'],
])('commands are found in %j', async ([files, build, tests]) => {
  const found = await (await sampleProject(files)).project.commands();
  expect(found.map((one) => [one.build, one.test])).toEqual([[build, tests]]);
});

test('settings take the place of the commands of their kind', async () => {
  const { project } = await sampleProject(empty('go.mod'), { commands: { test: 'just test' } });
  expect(await project.commands()).toEqual([
    { directory: '.', source: 'settings', test: 'just test' },
    { directory: '.', source: 'go.mod', build: "go test -run '^$' ./..." },
  ]);
});

test('the import graph spans every language, and takes nothing from comments', async () => {
  const { project } = await sampleProject({
    'a.ts': "import './b.js';\n// import './c';\n// require('./c')\nconst d = import('./d.vue');",
    'd.vue': "<script>import './c';</script>",
    'p/x.py': 'from . import y\n',
    'go.mod': 'module m\n',
    'main.go': 'package main\nimport "m/g"\nvar _ = g.One\n',
    'g/one.go': 'package g\nvar One = 1\n',
    'g/two.go': 'package g\nvar Two = 2\n',
    'src/lib.rs': 'mod r;\n',
    'j/A.java': 'package j;\nclass A extends B {}\n',
    'j/B.java': 'package j;\nclass B {}\n',
    ...empty('b.ts', 'c.ts', 'p/y.py', 'src/r.rs'),
  });
  expect((await project.profile()).imports).toEqual({
    'a.ts': ['b.ts', 'd.vue'],
    'd.vue': ['c.ts'],
    'p/x.py': ['p/y.py'],
    'main.go': ['g/one.go'],
    'src/lib.rs': ['src/r.rs'],
    'j/A.java': ['j/B.java'],
  });
});

test('the cache lies outside the tree, and neither an edit nor damage to it gives a stale answer', async () => {
  const cacheDirectory = temporaryFolder();
  const { workspace, root, texts } = await sampleProject({
    'a.ts': "import './b';",
    ...empty('b.ts', 'c.ts'),
  });
  const imports = async () => (await openProject(workspace, { cacheDirectory }).profile()).imports;
  expect(await imports()).toEqual({ 'a.ts': ['b.ts'] });
  writeFiles(root, { 'a.ts': "import './c';" });
  expect(await imports()).toEqual({ 'a.ts': ['c.ts'] });
  for (const cache of readdirSync(cacheDirectory)) writeFileSync(join(cacheDirectory, cache), '[["a.ts"');
  expect(await imports()).toEqual({ 'a.ts': ['c.ts'] });
  rmSync(join(root, 'c.ts'));
  expect([await imports(), Object.keys(texts())]).toEqual([{}, ['a.ts', 'b.ts']]);
});

test('a large cache is not written again for one changed file, which is seen all the same', async () => {
  const cacheDirectory = temporaryFolder();
  const { workspace, root } = await sampleProject(empty(...Array.from({ length: 300 }, (_, n) => `${n}.ts`)));
  // Files stay too new to be trusted by their times, so each keeps its stamp.
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const imports = async () => (await openProject(workspace, { cacheDirectory }).profile()).imports;
  const cache = () => readFileSync(join(cacheDirectory, readdirSync(cacheDirectory)[0]), 'utf8');
  await imports();
  const before = cache();
  writeFiles(root, { '1.ts': "import './2';" });
  expect([await imports(), await imports(), cache()]).toEqual([
    { '1.ts': ['2.ts'] },
    { '1.ts': ['2.ts'] },
    before,
  ]);
  writeFiles(root, { '2.ts': "import './3';" });
  await imports();
  expect(cache()).not.toBe(before);
});

test('a graph that is kept whole is dropped when a file or a setting changes', async () => {
  // Files are trusted by their times only once these lie in the past.
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => now.mockRestore());
  const alias = (to) => ({ 'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { x: [to] } } }) });
  const files = { 'a.ts': "import 'x';", ...alias('b'), ...empty('b.ts', 'cc.ts') };
  const { workspace, root } = await sampleProject(files);
  const settings = { cacheDirectory: temporaryFolder() };
  const imported = async () => (await openProject(workspace, settings).importGraph()).get('a.ts')[0].path;
  expect(await imported()).toBe('b.ts');
  const reads = vi.spyOn(workspace, 'readMany');
  expect(await imported()).toBe('b.ts');
  expect(reads.mock.calls.flatMap(([paths]) => paths).filter((path) => path in files)).toEqual([]);
  writeFiles(root, alias('cc'));
  expect(await imported()).toBe('cc.ts');
  writeFiles(root, { 'a.ts': "import './b';" });
  expect(await imported()).toBe('b.ts');
});

test('long work shows progress, and stops when it is aborted', async () => {
  const { project } = await sampleProject(empty(...Array.from({ length: 600 }, (_, index) => `${index}.ts`)));
  const [controller, seen] = [new AbortController(), []];
  const onProgress = (progress) => controller.abort(seen.push(progress));
  await expect(project.importGraph({ signal: controller.signal, onProgress })).rejects.toBe(1);
  expect(seen).toEqual([{ done: 256, total: 600 }]);
});
