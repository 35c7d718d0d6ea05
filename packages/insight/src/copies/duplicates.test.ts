import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleProject } from '../test-support/sample-project.ts';

const total = (name, list, sum, more = '') => `export function ${name}(${list}) {
  let ${sum} = 0;
  for (const item of ${list}) {
    if (item.price > 0 && item.count > 0) ${sum} += item.price * item.count;
  }${more}
  return Math.round(${sum} * 100) / 100;
}
`;
const groups = (found) =>
  found.map(({ identical, copies }) => [identical, ...copies.map(({ path }) => path)]);

test('finds identical functions through names, comments and layout, and near ones with their differences', async () => {
  const { project } = await sampleProject({
    'a.js': total('total', 'items', 'sum'),
    'b.js': `\uFEFF// Theirs\r\n${total('amount', 'rows', 'n', ' // done').replaceAll('\n', '\r\n\r\n')}`,
    'c.js': `\n${total('taxed', 'lines', 'all', '\n  all *= 2;').replace('price > 0', 'price >= 1')}`,
    'broken.js': `${total('total', 'items', 'sum')}}`,
    'short.js': 'export const a = () => 1;\nexport const b = () => 1;\n',
  });
  const found = await project.duplicates();
  expect(groups(found)).toEqual([
    [true, 'a.js', 'b.js'],
    [false, 'a.js', 'c.js'],
  ]);
  expect(found[1].copies[1].differences).toEqual([
    { line: 5, text: expect.stringContaining('price >= 1'), instead: expect.stringContaining('price > 0') },
    { line: 7, text: 'all *= 2;', instead: '' },
  ]);
  expect(groups(await project.duplicates({ minTokens: 5 }))).toContainEqual([true, 'short.js', 'short.js']);
});

test('swapped locals, and other indentation in Python, are differences', async () => {
  const python = (indent) =>
    `def total(items):\n    n = 0\n    for item in items:\n        if item.price > 0 and item.count > 0:\n            n += item.price * item.count\n${indent}return round(n * 100) / 100\n`;
  const { project } = await sampleProject({
    'a.js': total('total', 'items', 'sum'),
    'b.js': total('total', 'items', 'sum').replace('round(sum', 'round(items'),
    'a.py': python('    '),
    'b.py': python('        '),
  });
  const found = await project.duplicates();
  expect(groups(found).sort()).toEqual([
    [false, 'a.js', 'b.js'],
    [false, 'a.py', 'b.py'],
  ]);
  expect(found.map(({ copies }) => copies[1].differences.map(({ line }) => line))).toEqual([[6], [6]]);
});

test('finds each planted copy with one line changed among random functions, and nothing else', async () => {
  const word = fc.stringMatching(/^q[a-z]{5}$/);
  const line = fc.tuple(word, word, word, fc.nat(999)).map(([a, b, c, n]) => `${a}(${b}.${c} + ${n});`);
  const bodies = await fc.sample(fc.array(line, { minLength: 11, maxLength: 11 }), {
    seed: 4,
    numRuns: 200,
    unbiased: true,
  });
  const code = (lines) => `export function f() {\n${lines.join('\n')}\n}\n`;
  const files = Object.fromEntries(
    bodies.flatMap(([spare, ...lines], n) => [
      [`${n}a.js`, code(lines)],
      ...(n % 2 ? [] : [[`${n}b.js`, code(lines.with(n % 10, spare))]]),
    ]),
  );
  const found = groups(await (await sampleProject(files)).project.duplicates());
  expect(found.sort()).toEqual(
    bodies.flatMap((_, n) => (n % 2 ? [] : [[false, `${n}a.js`, `${n}b.js`]])).sort(),
  );
});

test('long functions are near copies only up to 400 changed tokens', async () => {
  const code = (changed) =>
    `export function f() {\n${Array.from({ length: 2000 }, (_, n) => `g(${n < changed ? 'x' : ''}${n});`).join('\n')}\n}\n`;
  const count = async (changed) =>
    (await (await sampleProject({ 'a.js': code(0), 'b.js': code(changed) })).project.duplicates()).length;
  expect([await count(200), await count(201)]).toEqual([1, 0]);
});
