import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runGit, writeFiles } from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { openProject, PYRIGHT, SHOP } from './test-support/projects.ts';

/** `standing` gives the places of the errors that stand after a change to these files. */
async function openTurn(original, options) {
  const project = await openProject(original, options);
  const { servers, workspace } = project;
  const readBefore = async (path) => original[path] && Buffer.from(original[path]);
  const standing = async (files) =>
    (await servers.standingErrors({ workspace, files, readBefore })).map(
      ({ path, line }) => `${path}:${line}`,
    );
  return { ...project, standing };
}

describe.for([7, 6])('TypeScript %i', (typescript) => {
  test('a file that tsconfig.json leaves out has only the errors that an edit of another makes', async () => {
    const options = JSON.parse(SHOP['tsconfig.json']);
    const files = { ...SHOP, 'tsconfig.json': JSON.stringify({ ...options, include: ['src'] }) };
    const { edit } = await openProject(files, { typescript });
    const text = "import { total } from '../src/cart';\ndescribe('a', () => {\n  total([]);\n});\n";
    expect(await edit('test/cart.test.ts', undefined, text)).toEqual([]);
    expect(await edit('src/cart.ts', 'Item[]', 'Item[], tax: number')).toContainEqual(
      expect.stringMatching(/^test\/cart.test.ts:3 /),
    );
  });

  test('the old errors of moved files do not stand, and a new one does', async () => {
    const user = "import { total } from './cart';\nexport const wrong: string = total([]);\n";
    const { edit, standing, root } = await openTurn({ ...SHOP, 'src/user.ts': user }, { typescript });
    expect(await edit('src/main.ts', /$/, 'export const added: string = 2;\n')).toHaveLength(1);
    renameSync(join(root, 'src/cart.ts'), join(root, 'src/basket.ts'));
    renameSync(join(root, 'src/main.ts'), join(root, 'src/start.ts'));
    await edit('src/user.ts', './cart', './basket');
    await edit('src/start.ts', './cart', './basket');
    await edit('src/basket.ts', /$/, 'export const bad: string = 3;\n');
    const files = ['cart', 'basket', 'main', 'start', 'user'].map((name) => `src/${name}.ts`);
    expect(await standing(files)).toEqual(['src/basket.ts:9']);
  });

  test('what a command breaks in other files stands, by a change or by a removal', async () => {
    const { edit, standing, root } = await openTurn(SHOP, { typescript });
    expect(await edit('src/cart.ts', 'Adds', 'Sums')).toEqual([]);
    writeFiles(root, { 'src/cart.ts': SHOP['src/cart.ts'].replace('price:', 'cost:') });
    expect(await standing(['src/cart.ts'])).toEqual(['src/main.ts:4']);
    rmSync(join(root, 'src/cart.ts'));
    expect(await standing(['src/cart.ts'])).toEqual(['src/main.ts:1']);
  });
});

test('each new error in Python stands, but for the import of a package that the project has', async () => {
  const original = {
    'requirements.txt': 'listed-package>=1\n',
    'cart.py': 'def total(price: int) -> int:\n    return price\n',
    'main.py': 'import elsewhere\nfrom cart import total\n\nprint(total(1))\n',
  };
  const { edit, standing } = await openTurn(original, { servers: { python: PYRIGHT } });
  const imports = 'import elsewhere\nimport listed_package\nimport misspelt\nfrom cart import total\n';
  await edit('test_cart.py', undefined, `${imports}total(None)\ntotal(None)  # type: ignore\n`);
  await edit('cart.py', /\bint/g, 'str');
  expect((await standing(['cart.py', 'test_cart.py'])).sort()).toEqual([
    'main.py:4',
    'test_cart.py:3',
    'test_cart.py:5',
  ]);
});

test("a moved Python module's old errors do not stand, and an import of its old name does", async () => {
  const original = {
    'shop/cart.py': 'def total() -> int:\n    return 1\n',
    'main.py': 'from shop.cart import total\nold: str = total()\n',
    'forgotten.py': 'from shop.cart import total\n',
  };
  const { edit, standing, root } = await openTurn(original, { servers: { python: PYRIGHT } });
  await edit('shop/cart.py', '1', '2');
  // The server was started in this folder.
  renameSync(join(root, 'shop'), join(root, 'store'));
  await edit('main.py', 'shop', 'store');
  await edit('main.py', /$/, 'added: bytes = 1\n');
  expect(await standing(['shop/cart.py', 'store/cart.py', 'main.py'])).toEqual([
    'main.py:3',
    'forgotten.py:1',
  ]);
});

test('a mended error does not excuse a new one with the same message', async () => {
  const { edit, standing } = await openTurn(SHOP, { typescript: 7 });
  // In the middle of a rename, the old error is gone and comes back on a changed line.
  await edit('src/main.ts', 'string = 1', 'string = missing');
  expect(await edit('src/main.ts', 'string = missing', 'string = 2')).toHaveLength(1);
  await edit('src/main.ts', /^/, '// Moved.\n');
  expect(await standing(['src/main.ts'])).toEqual([]);
  await edit('src/main.ts', 'string = 2', 'number = 2');
  expect(await edit('src/main.ts', /$/, 'export const added: string = sum;\n')).toHaveLength(1);
  expect(await standing(['src/main.ts'])).toEqual(['src/main.ts:6']);
});

test('a sample that is broken on purpose does not stand', async () => {
  const { edit, standing } = await openTurn({ 'lint.py': '' }, { servers: { python: PYRIGHT } });
  expect(await edit('tests/testdata/bad.py', undefined, 'wrong: str = 1\n')).toHaveLength(1);
  expect(await standing(['tests/testdata/bad.py'])).toEqual([]);
});

test('an error that a command has written stands, unless it came with a commit', async () => {
  const { edit, standing, root } = await openTurn(SHOP, { typescript: 7 });
  await runGit(root, 'init', '-q');
  expect(await edit('src/cart.ts', 'Adds', 'Sums')).toEqual([]);
  writeFiles(root, { 'src/main.ts': `${SHOP['src/main.ts']}export const added: string = 2;\n` });
  await runGit(root, 'add', '.');
  await runGit(root, 'commit', '-qm', 'Pulled');
  expect(await standing(['src/cart.ts', 'src/main.ts'])).toEqual([]);
  await runGit(root, 'update-ref', '-d', 'HEAD');
  expect(await standing(['src/cart.ts', 'src/main.ts'])).toEqual(['src/main.ts:5']);
  // To commit a known error does not mend it.
  await runGit(root, 'commit', '-qm', 'Own');
  expect(await standing(['src/cart.ts', 'src/main.ts'])).toEqual(['src/main.ts:5']);
});
