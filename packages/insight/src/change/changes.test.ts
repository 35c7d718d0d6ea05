import { describe, expect, test } from 'vitest';
import { sampleProject } from '../test-support/sample-project.ts';

const SHOP = { 'src/a.ts': 'export const total = 1;\n', 'lib/b.ts': "import { total } from '../src/a';\n" };
const RENAME = { name: 'total', to: 'sum' };

test('a dry run gives the diff and writes nothing', async () => {
  const { project, texts } = await sampleProject(SHOP);
  const result = await project.rename(RENAME, { dryRun: true });
  expect(result).toMatchObject({ applied: false, files: ['lib/b.ts', 'src/a.ts'], edits: 2 });
  expect(result.diff).toContain('+export const sum = 1;');
  expect(texts()).toEqual(SHOP);
});

test('a write outside the scope is refused and logged, and none inside it is made', async () => {
  const { project, texts } = await sampleProject(SHOP);
  const log = [];
  const renaming = project.rename(RENAME, {
    inScope: (path) => path.startsWith('src/'),
    onRefused: (path) => log.push(path),
  });
  await expect(renaming).rejects.toThrow(/outside its scope.*lib\/b.ts/s);
  expect([log, texts()]).toEqual([['lib/b.ts'], SHOP]);
});

test('a write that fails takes the others back', async () => {
  const { project, workspace, texts } = await sampleProject(SHOP);
  const { writeFile } = workspace;
  workspace.writeFile = (path, ...rest) =>
    path.endsWith('a.ts') ? Promise.reject(new Error('Disk full')) : writeFile(path, ...rest);
  await expect(project.rename(RENAME)).rejects.toThrow('Disk full');
  expect(texts()).toEqual(SHOP);
});

describe('replacing inside a function', () => {
  const files = { 'a.py': 'def f():\r\n    x = 1\r\n    return 1\r\n\r\ndef g():\r\n    return 1\r\n' };

  test('leaves other functions and the line endings alone', async () => {
    const { project, texts } = await sampleProject(files);
    await project.replaceInFunction({ name: 'g', oldText: 'return 1', newText: 'y = "$&"\n    return y' });
    expect(texts()['a.py']).toBe(
      files['a.py'].replace(/return 1\r\n$/, () => 'y = "$&"\r\n    return y\r\n'),
    );
  });

  test.for([
    ['1', '2', /2 times/],
    ['def g', 'def h', /not in f/],
    ['x = 1', 'x = (', /valid code/],
  ])('refuses %j to %j', async ([oldText, newText, message]) => {
    const { project, texts } = await sampleProject(files);
    await expect(project.replaceInFunction({ name: 'f', oldText, newText })).rejects.toThrow(message);
    expect(texts()).toEqual(files);
  });
});

describe('removing a dead symbol', () => {
  test.for([
    [
      'a.ts',
      "import { join, sep } from 'node:path';\n\n/** Old. */\nfunction old() {\n  return sep;\n}\n\njoin();\n",
      "import { join } from 'node:path';\n\njoin();\n",
    ],
    [
      'a.ts',
      'const old = 1, kept = 2;\nexport default use(kept);\n',
      'const kept = 2;\nexport default use(kept);\n',
    ],
    [
      'a.py',
      'class A:\n    # Old.\n    def old(self):\n        return 1\nA()\n',
      'class A:\n    pass\nA()\n',
    ],
    [
      'a.go',
      'package main\n\nimport "os"\n\n// old exits.\nfunc old() { os.Exit(1) }\n\nfunc main() {}\n',
      'package main\n\nfunc main() {}\n',
    ],
    ['src/main.rs', '#[inline]\nfn old() {}\n\nfn main() {}\n', 'fn main() {}\n'],
    ['A.java', 'public class A {\n  private void old() {}\n}\n', 'public class A {\n}\n'],
  ])('takes its comment and its imports along in %s', async ([path, before, after]) => {
    const { project, texts } = await sampleProject({ [path]: before });
    await project.removeDead([{ name: 'old' }]);
    expect(texts()).toEqual({ [path]: after });
  });

  test('is refused for one that is used, or that only other dead code uses', async () => {
    const files = {
      'a.ts': 'export function used() {}\nused();\nfunction inner() {}\nfunction outer() { inner(); }\n',
    };
    const { project, texts } = await sampleProject(files);
    await expect(project.removeDead([{ name: 'used' }])).rejects.toThrow('a.ts:2 uses used');
    await expect(project.removeDead([{ name: 'inner' }])).rejects.toThrow('a.ts:4 uses inner');
    expect(texts()).toEqual(files);
    await project.removeDead([{ name: 'inner' }, { name: 'outer' }]);
    expect(texts()['a.ts']).toBe('export function used() {}\nused();\n');
  });
});
