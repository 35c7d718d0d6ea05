import { spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasBusyBox, openBare } from '../test-support/open-bare.ts';
import { openLocal } from '../test-support/open-local.ts';
import { setUp } from '../test-support/tool-cases.ts';

const engines = [
  ['ripgrep', openLocal],
  ['grep', openBare({ busyBox: hasBusyBox })],
] as const;

async function onBothEngines(lines: string[]) {
  const projects = await Promise.all(engines.map(([, open]) => setUp(open, { a: `${lines.join('\n')}\n` })));
  return async (pattern: string, expected: string[], ignoreCase = false) => {
    const results = await Promise.all(
      projects.map(({ call }) => call('grep', { pattern, ignoreCase, path: 'a', limit: 500 })),
    );
    const found = results.map(({ engine, matches }) => [engine, matches.map(({ text }) => text)]);
    expect(found, pattern).toEqual(engines.map(([name]) => [name, expected]));
  };
}

/** Each as POSIX writes it, and as JavaScript does. */
const atoms = fc.constantFrom(
  ...[
    'a',
    'B',
    'é',
    '語',
    '😀',
    '-',
    ' ',
    '&',
    '.',
    '\\.',
    '\\\\',
    '\\^',
    '[ab]',
    '[^a]',
    '[^é]',
    '[à-語]',
  ].map((same) => [same, same]),
  ['[]a]', '[\\]a]'],
  ['[^]-]', '[^\\]\\-]'],
  ['[\\.]', '[\\\\.]'],
  ['[a&&b]', '[ab&]'],
  ['[[^]', '[\\[^]'],
  ['[[:upper:][:digit:]]', '[A-Z0-9]'],
  ['[^[:alpha:]]', '[^A-Za-z]'],
);
const joined = (parts: string[][], between: string) =>
  [0, 1].map((side) => parts.map((part) => part[side]).join(between));
const { choice: patterns } = fc.letrec<Record<string, string[]>>((tie) => ({
  group: tie('choice').map((both) => both.map((one) => `(${one})`)),
  piece: fc
    .tuple(
      fc.oneof({ maxDepth: 1 }, { arbitrary: atoms, weight: 4 }, tie('group')),
      fc.constantFrom('', '', '', '*', '+', '?', '{2}', '{1,2}', '{2,}'),
    )
    .map(([both, count]) => both.map((one) => one + count)),
  branch: fc.array(tie('piece'), { minLength: 1, maxLength: 3 }).map((parts) => joined(parts, '')),
  choice: fc.array(tie('branch'), { minLength: 1, maxLength: 2 }).map((parts) => joined(parts, '|')),
}));

test('a POSIX extended pattern means the same on both engines', async () => {
  const lines = await fc.sample(
    fc.string({ unit: fc.constantFrom(...'aAbB1éÉ語😀-.\\]^[& '), maxLength: 4 }),
    { numRuns: 300 },
  );
  const check = await onBothEngines(lines);
  const frames = fc.constantFrom('_', '^_', '_$', '^(_)$');
  await fc.assert(
    fc.asyncProperty(patterns, frames, fc.boolean(), async (both, frame, ignoreCase) => {
      const [posix, script] = both.map((one) => frame.replace('_', () => one));
      const expression = new RegExp(script, ignoreCase ? 'iu' : 'u');
      await check(
        posix,
        lines.filter((line) => expression.test(line)),
        ignoreCase,
      );
    }),
  );
});

test("odd corners agree with the system's grep", async () => {
  const lines = ['a)', 'a]', 'a}', 'a\\', 'd', '5', '^', '-', 'ab', 'a b', '', 'x'.repeat(255)];
  const check = await onBothEngines(lines);
  for (const pattern of [
    'a]',
    '[\\d]',
    '[-^]',
    '[+--]',
    '[^^]',
    '[[.-.]]',
    '[[=a=]]b',
    '^$',
    'a^',
    '(^|a)b',
    'x{255}',
  ]) {
    const { stdout } = spawnSync('grep', ['-E', pattern], {
      input: `${lines.join('\n')}\n`,
      env: { LC_ALL: 'C' },
    });
    await check(pattern, stdout.toString().split('\n').slice(0, -1));
  }
});

test('the common extensions work on both engines', async () => {
  const [call, type, long] = ['f(12)', 'interface{} x', 'y'.repeat(300)];
  const check = await onBothEngines([call, type, long]);
  await check('\\w\\(\\d+?)', [call]);
  await check('(?i)(?:FACE|){}\\s\\bX\\>', [type]);
  await check('^.{300}$', [long]);
  await check('^.{301,}', []);
});

test.each(['(a', '[a', '*a', 'a\\', '(?=a)', '(a)\\1', 'a\nb', '[z-a]', 'a{2,1}', '[[:a:]]', '(a{99}){99}'])(
  '%j is refused',
  async (pattern) => {
    const { call } = await setUp(openLocal);
    await expect(call('grep', { pattern })).rejects.toMatchObject({ code: 'validation' });
  },
);

test.each([...engines, ['grep, without BusyBox', openBare({ busyBox: false })] as const])(
  '%s reads UTF-16 that has a byte order mark',
  async (_, open) => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
    const { call } = await setUp(open, {
      big: utf16('\u0A0A\r\nGröße 😀').swap16(),
      binary: utf16('\0\nGröße 😀\n'),
      little: utf16('Größe 😀\r\nb\r\n'),
      long: utf16(`${'😀\n'.repeat(50_000)}Größe 😀\n`),
      unmarked: Buffer.from('Größe 😀\n', 'utf16le'),
    });
    for (const pattern of ['^Größe 😀$', 'Gr']) {
      expect((await call('grep', { pattern, context: 1 })).matches).toEqual([
        { path: 'big', line: 2, text: 'Größe 😀', before: ['\u0A0A'], after: [] },
        { path: 'little', line: 1, text: 'Größe 😀', before: [], after: ['b'] },
        { path: 'long', line: 50_001, text: 'Größe 😀', before: ['😀'], after: [] },
      ]);
    }
  },
);

test('classes hold the same characters on both engines, and no line ending', async () => {
  const lines = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1)).filter(
    (line) => !'\r\n'.includes(line),
  );
  const check = await onBothEngines(lines.map((line) => `${line}\r`));
  for (const name of 'alnum alpha blank cntrl digit graph lower print punct space upper xdigit'.split(' ')) {
    for (const pattern of [`[[:${name}:]]`, `[^[:${name}:]]`]) {
      const { stdout } = spawnSync('grep', ['-aE', pattern], {
        input: lines.join('\n'),
        env: { LC_ALL: 'C' },
      });
      await check(pattern, stdout.toString().split('\n').slice(0, -1));
    }
  }
});

test('a pattern that backtracks without end is answered by ripgrep, and refused without it', async () => {
  const [ripgrep, fallback] = await Promise.all(
    engines.map(([, open]) => setUp(open, { a: `${'a'.repeat(80)}!\n` })),
  );
  const input = { pattern: '^(a+)+$' };
  expect((await ripgrep.call('grep', input)).matches).toEqual([]);
  await expect(fallback.call('grep', input)).rejects.toThrow('takes too long');
});
