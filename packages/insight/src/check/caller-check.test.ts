import { writeFiles } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { callerCheck } from '../index.ts';
import { newProblems, parseUnit } from '../syntax/parse-unit.ts';
import { sampleProject } from '../test-support/sample-project.ts';
import { signaturesOf } from './broken-callers.ts';
import { isHarmless } from './check-edit.ts';

/** Edits the first file, and gives the findings and the number of programs that the check started. */
async function edit(files, from, to) {
  const { workspace, root } = await sampleProject(files);
  const [path, before] = Object.entries(files)[0];
  const after = before.replace(from, to);
  expect(after).not.toBe(before);
  writeFiles(root, { [path]: after });
  const spies = [vi.spyOn(workspace, 'exec'), vi.spyOn(workspace, 'spawn')];
  const findings = await callerCheck()({ workspace, path, before, after });
  return {
    found: findings.map(({ path: file, line, message }) => `${file}:${line} ${message}`),
    programs: spies.flatMap(({ mock }) => mock.calls).length,
  };
}

const PROJECTS = {
  TypeScript: {
    'a.ts': 'export function total(a: number) {\n  return a + 1;\n}\n',
    'b.ts': "import { total as t } from './a';\n\nt(1);\n",
  },
  JavaScript: {
    'a.js': 'exports.total = function (a) {\n  return a + 1;\n};\n',
    'b.js': "const { total } = require('./a');\n\ntotal(1);\n",
  },
  Python: { 'a.py': 'def total(a):\n    return a + 1\n', 'b.py': 'from a import total\n\ntotal(1)\n' },
  Go: {
    'a.go': 'package a\nfunc total(a int) int { return a + 1 }\n',
    'b.go': 'package a\n\nvar x = total(1)\n',
  },
  Rust: {
    'src/a.rs': 'pub fn total(a: u8) -> u8 { a + 1 }\n',
    'src/lib.rs': 'mod a;\nuse a::total;\nfn f() { total(1); }\n',
  },
  Java: {
    'A.java': 'class A { static int total(int a) { return a + 1; } }\n',
    'B.java': 'class B {\n\n  int x = A.total(1);\n}\n',
  },
};

test.for(Object.keys(PROJECTS))(
  '%s: a new parameter, a lost name and bad syntax are told',
  async (language) => {
    const files = PROJECTS[language];
    const [own, other] = Object.keys(files);
    expect(
      (await edit(files, /\((a[^)]*|int a)\)/, (_, one) => `(${one}, ${one.replace('a', 'b')})`)).found,
    ).toEqual([expect.stringMatching(`^${other}:3 .*total now takes 2 arguments, but this call passes 1`)]);
    expect((await edit(files, 'total', 'sum')).found).toEqual([
      expect.stringMatching(`^${other}:.*no longer`),
    ]);
    expect((await edit(files, 'a + 1', 'a + (')).found[0]).toMatch(new RegExp(`^${own}:\\d Syntax error`));
  },
);

test.for(Object.keys(PROJECTS))('%s: an edit to a body is quiet, and searches nothing', async (language) => {
  expect(await edit(PROJECTS[language], 'a + 1', 'a + 2')).toEqual({ found: [], programs: 0 });
});

test.for([
  ['an optional parameter', 'a: number', 'a: number, b = 1'],
  ['a parameter that may be void', 'a: number', 'a: number, b: string | void'],
  ['a rest parameter', 'a: number', '...a: number[]'],
  ['another way to export', /export (.*)$/s, '$1export { total };'],
  ['a rename that keeps the export', /export function total(.*)$/s, 'function sum$1export { sum as total };'],
])('it is quiet on %s', async ([, from, to]) => {
  expect((await edit(PROJECTS.TypeScript, from, to)).found).toEqual([]);
});

test('among many namesakes, the callers behind a barrel are still found', async () => {
  const others = Array.from({ length: 40 }, (_, n) => [`n${n}.ts`, 'export const total = (a) => total(a);']);
  const files = {
    'lib/a.ts': PROJECTS.TypeScript['a.ts'],
    'lib/index.ts': "export * from './a';",
    'b.ts': "import * as lib from './lib';\nlib.total(1);",
    ...Object.fromEntries(others),
  };
  expect((await edit(files, 'a: number', '')).found).toEqual([
    expect.stringMatching('^b.ts:2 .*0 arguments'),
  ]);
});

test("a subclass's super call counts as a caller", async () => {
  const files = {
    'a.ts': 'export class A {\n  constructor(a: number) {}\n}\n',
    'b.ts':
      "import { A } from './a';\nclass B extends A { constructor() { super(1); } }\nclass C extends A {}\n",
  };
  expect((await edit(files, 'a: number', 'a: number, b: number')).found).toEqual([
    'b.ts:2 A now takes 2 arguments, but this call passes 1.',
  ]);
});

const python = (before, after, call) =>
  edit(
    { 'a.py': `def f(${before}):\n    pass\n`, 'b.py': `from a import f\nf(${call})\n` },
    `(${before})`,
    `(${after})`,
  );

test.for([
  ['a, b', 'a, c', '1, b=2', 'no longer takes the keyword b'],
  ['a, b', 'a, c', '*all, b=2', 'no longer takes the keyword b'],
  ['a, b', 'a, b, /', '1, b=2', 'no longer takes the keyword b'],
  ['a, b', 'a, *, b', '1, 2', 'now takes 1 by position, but this call passes 2'],
  ['a, b', 'b, a', '1, b=2', 'now gets b twice'],
  ['a, b=1', 'a, *, c, b=1', '1, b=2', 'now needs c'],
])('def f(%s) becoming f(%s) breaks f(%s)', async ([before, after, call, message]) => {
  expect((await python(before, after, call)).found).toEqual([expect.stringContaining(`b.py:2 f ${message}`)]);
});

test.for([
  ['a, b', 'a, c', '1, 2'],
  ['a, b', 'b, a', 'a=1, b=2'],
  ['a, b', 'a, **others: int', '1, b=2'],
  ['a, b', 'a=0, /, **others', 'a=1, b=2'],
  ['a, b', 'a, *others: int, c=1', '1, 2'],
  ['a, b', 'a, *, b, c', '1, **others'],
])('def f(%s) becoming f(%s) leaves f(%s) sound', async ([before, after, call]) => {
  expect((await python(before, after, call)).found).toEqual([]);
});

test("a constructor's keywords are checked, and the name of self is no signature", async () => {
  const files = {
    'a.py': 'class A:\n    def __init__(self, n):\n        pass\n',
    'b.py': 'from a import A\nA(n=1)\n',
  };
  expect((await edit(files, ' n)', ' m)')).found).toEqual([
    expect.stringMatching('^b.py:2 A no longer takes the keyword n'),
  ]);
  expect(await edit(files, 'self', 'this')).toEqual({ found: [], programs: 0 });
});

test.for([
  [20, []],
  [23, ['a.ts:undefined Not checked: the users of 3 of the 23 changed names, from f20 on.']],
])('of %i changed names it checks 20, and says so of the rest', async ([count, gaps]) => {
  const names = Array.from({ length: count }, (_, n) => `f${n}`);
  const a = names.map((name) => `export function ${name}() {}\n`).join('');
  const b = `import { ${names} } from './a';\n${names.map((name) => `${name}();`).join('\n')}`;
  const { found, programs } = await edit({ 'a.ts': a, 'b.ts': b }, /\(\)/g, '(n)');
  expect(programs).toBe((await edit({ 'a.ts': a, 'b.ts': b }, '()', '(n)')).programs);
  expect(found).toEqual([...gaps, ...Array(20).fill(expect.stringContaining('now takes 1 argument'))]);

  const barrel = { 'index.ts': "export * from './a';", 'a.ts': a, 'b.ts': b.replace('./a', '.') };
  expect((await edit(barrel, /.*/, 'export {};')).found).toHaveLength(20 + gaps.length);
});

test('it checks 300 files for a name, and says so of the rest', async () => {
  const callers = Array.from({ length: 309 }, (_, n) => [`b${n}.ts`, PROJECTS.TypeScript['b.ts']]);
  const { found } = await edit(
    { 'a.ts': PROJECTS.TypeScript['a.ts'], ...Object.fromEntries(callers) },
    'a: number',
    '',
  );
  expect(found[0]).toContain('Not checked: 10 of the 310 files that may use total.');
  expect(found).toHaveLength(300);
});

test('what was broken before is not told again', async () => {
  const files = { ...PROJECTS.TypeScript, 'b.ts': "import { total } from './a';\ntotal();\n" };
  expect((await edit(files, 'a: number', 'a: number, b: number')).found).toEqual([]);
  expect((await edit({ 'a.ts': 'let a = 1;\nlet b = (;\n' }, '1', '2')).found).toEqual([]);
});

test('a dropped re-export, a name declared twice and bad JSON are told', async () => {
  const barrel = {
    'index.ts': "export * from './a';\n",
    ...PROJECTS.TypeScript,
    'b.ts': "import { total } from '.';",
  };
  expect((await edit(barrel, /.*/, 'export {};')).found).toEqual([expect.stringMatching('^b.ts:1')]);
  expect((await edit({ 'a.ts': 'let a;\nlet b;\n' }, 'b', 'a')).found).toEqual([
    expect.stringMatching('^a.ts:2'),
  ]);
  expect((await edit({ 'a.json': '{\n"a": 1}' }, '1', '1 2')).found).toEqual([
    expect.stringMatching('^a.json:2'),
  ]);
});

test("Python's indentation is checked", async () => {
  const files = { 'a.py': 'def f():\n    a = 1\n    return a\n' };
  expect((await edit(files, '    return', '  return')).found).toEqual([expect.stringMatching('^a.py:3')]);
  expect((await edit(files, '    return', '      return')).found).toEqual([expect.stringMatching('^a.py:3')]);
  expect((await edit(files, /\n {4}/g, '\n')).found).toEqual([expect.stringMatching('^a.py:[12]')]);
});

const repeated = (make) => Array.from({ length: 6 }, (_, index) => make(index)).join('\n');
const LONG = [
  [
    'a.js',
    'script',
    repeated(
      (n) =>
        `export function f${n}(a, b) {\n  let c = a * ${n};\n  return c + ${n % 2 ? 'arguments.length' : 'b'};\n}\n`,
    ),
  ],
  [
    'a.ts',
    'script',
    `${repeated((n) => `export function f${n}(a, b) {\n  const c = \`\nx${n};\n\ny;\n\`;\n  return a + ${n};\n}\n`)}
export class C {\n${repeated((n) => `  /** ${n} */\n  m${n}(a) {\n    return this.#p + a;\n  }\n`)}  #p = 1;\n}\n`,
  ],
  [
    'a.py',
    'python',
    `${repeated((n) => `def f${n}(a, b):\n    if a:\n        return ${n}\n\n    else:\n        return b\n`)}
class C:\n${repeated((n) => `    @cache\n    def m${n}(self, a):\n        return a + ${n}\n`)}`,
  ],
  [
    'A.java',
    'java',
    `package a;\n\nclass A {\n${repeated((n) => `  int m${n}(int a) {\n    return a + ${n};\n  }\n`)}}\n`,
  ],
];

test.for(LONG)(
  'in %s, what is harmless by its window is harmless in the whole file',
  async ([path, family, text]) => {
    const shapes = (unit) => [...signaturesOf(unit)].map(([name, { shape }]) => name + shape);
    const before = await parseUnit(path, text, family);
    const inserted = fc.constantFrom(
      '',
      '1',
      ' ',
      '\n',
      ', z',
      '}',
      '{',
      '(',
      '`',
      '"""',
      '/*',
      ' + 2',
      'arguments',
      'let c;',
      '\n\n',
      ';',
    );
    let harmless = 0;
    const property = fc.asyncProperty(
      fc.nat(text.length),
      fc.constantFrom(0, 0, 1, 4, 30),
      inserted,
      async (at, cut, put) => {
        const edited = text.slice(0, at) + put + text.slice(at + cut);
        if (!(await isHarmless(path, family, text, edited))) return;
        harmless++;
        const after = await parseUnit(path, edited, family);
        expect([await newProblems(before, after), shapes(after)]).toEqual([[], shapes(before)]);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 400, unbiased: true });
    expect(harmless).toBeGreaterThan(40);
  },
);

test('an edit that turns a division into a pattern can take a function away', async () => {
  const line = 'export function half(a) { return a / 2 } export function third(a) { return a / -3 }\n';
  const others = repeated((n) => `export function f${n}() {\n  return ${n};\n}\n`);
  const files = { 'a.js': others + line, 'b.js': "import { third } from './a.js';\n" };
  expect((await edit(files, 'a / 2', '/ 2')).found).toEqual([expect.stringMatching('^b.js:1')]);
});
