import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openProject, PYRIGHT, SHOP } from './test-support/projects.ts';

/** `standing` gives the places of the errors that stand after a change to these files. */
async function openTurn(original, options) {
  const project = await openProject(original, options);
  const { servers, workspace } = project;
  const readBefore = async (path) => original[path] && Buffer.from(original[path]);
  const standing = async (files, isTested = false) =>
    (await servers.standingErrors({ workspace, files, readBefore, isTested })).map(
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
});

test("Python's tests overrule the checker in new lines, but not in broken ones", async () => {
  const original = {
    'cart.py': 'def total(price: int) -> int:\n    return price\n',
    'main.py': 'from cart import total\n\nprint(total(1))\n',
  };
  const { edit, standing } = await openTurn(original, { servers: { python: PYRIGHT } });
  await edit(
    'test_cart.py',
    undefined,
    'import elsewhere\nfrom cart import total\n\ntotal(None)\nmissing()\n',
  );
  await edit('cart.py', /\bint/g, 'str');
  const files = ['cart.py', 'test_cart.py'];
  expect((await standing(files)).sort()).toEqual(['main.py:3', 'test_cart.py:4', 'test_cart.py:5']);
  expect((await standing(files, true)).sort()).toEqual(['main.py:3', 'test_cart.py:5']);
});
