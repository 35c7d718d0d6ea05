import { expect, test } from 'vitest';
import { type OpenWorkspace, setUp } from '../tool-cases.ts';
import { latin1, utf16 } from './samples.ts';

const SETTINGS = '# Größe\nwidth=10\n';
const replace = (oldString: string, newString: string) => ({ path: 'a', oldString, newString });

export function editCases(open: OpenWorkspace) {
  test.each([
    ['CRLF', 'a\r\nb\r\nc\r\n', 'a\nb', 'x\ny\nz', 'x\r\ny\r\nz\r\nc\r\n'],
    ['mixed line ends', 'a\r\nb\nc\r\nd\n', 'c', 'x\ny', 'a\r\nb\nx\r\ny\r\nd\n'],
    ['CRLF sent for LF', 'a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
    ['lone CRs', 'a\rb\r', 'a\nb', 'x\ny', 'x\ry\r'],
    ['a BOM', '\uFEFFone two', 'one', 'six', '\uFEFFsix two'],
    ['Latin-1', latin1(SETTINGS), '10', '200', latin1('# Größe\nwidth=200\n')],
    ['too little Latin-1 to name', latin1('# résumé\n'), 'résumé', 'café', latin1('# café\n')],
    ['UTF-16', utf16(SETTINGS), 'Größe', '😀', utf16('# 😀\nwidth=10\n')],
    ['replacement patterns', 'x', 'x', '$& $1 $$ &amp;', '$& $1 $$ &amp;'],
  ])('changes only the match, with %s', async (_, before, oldString, newString, after) => {
    const { call, bytes } = await setUp(open, { a: before });
    expect(await call('edit_file', replace(oldString, newString))).toEqual({ path: 'a', replacements: 1 });
    expect(await bytes('a')).toEqual(Buffer.from(after));
  });

  test.each([
    [
      'spaces for a tab',
      'all:\n\tcc a.c\n',
      '    cc a.c',
      /line 2:\n2\t\tcc a.c\n.*a tab where oldString has 4 spaces/,
    ],
    ['a straight quote', 'x\nIt’s here\n', "It's here", /line 2:.*"’" \(U\+2019\) where oldString has "'"/s],
    ['a typo', 'a\nb\nreturn length;\n', 'return lenght;', /line 3:.*"length" where oldString has "lenght"/s],
    ['an ambiguous match', 'x\ny\nx\n', 'x', /2 times in a, on lines 1, 3/],
    ['text that Latin-1 lacks', latin1(SETTINGS), '10', /can't hold "日"/],
    ['a binary file', Buffer.from([0, 1, 2, 255]), 'x', /binary/],
  ])('changes nothing on %s, and says why', async (_, before, oldString, message) => {
    const { call, bytes } = await setUp(open, { a: before });
    await expect(call('edit_file', replace(oldString, '日'))).rejects.toThrow(message);
    expect(await bytes('a')).toEqual(Buffer.from(before));
  });

  test('adds no new letter where the encoding is a guess', async () => {
    // This is "# čaj" in windows-1250, which looks like Latin-1.
    const before = latin1('# èaj\nThe name of the drink is on the next line\nname\n');
    const { call, bytes } = await setUp(open, { a: before });
    await expect(call('edit_file', replace('\nname', '\nmaß à'))).rejects.toThrow(/only a guess, so "ß"/);
    expect(await bytes('a')).toEqual(before);
  });

  test('the file stays the same file: its mode, its symbolic and its hard links', async () => {
    const { call, sh, workspace } = await setUp(open, { target: 'one' });
    await sh('chmod 750 target; ln -s target a');
    await call('edit_file', replace('one', 'two'));
    await sh('ln target twin');
    await call('edit_file', replace('two', 'three'));
    expect(await sh('readlink a; cat twin')).toBe('target\nthree');
    expect((await workspace.stat('target')).mode).toBe(0o750);
  });

  test('edits made at once all land, by whichever name', async () => {
    const { call, sh, text } = await setUp(open, { a: 'a b c' });
    await sh('ln -s a b; ln -s a c');
    await Promise.all(
      [...'abc'].map((path) => call('edit_file', { ...replace(path, path.toUpperCase()), path })),
    );
    expect(await text('a')).toBe('A B C');
  });

  test('multi_edit goes in order, and is all or nothing', async () => {
    const { call, text } = await setUp(open, { a: 'x x y' });
    const edits = [{ ...replace('x', 'z'), replaceAll: true }, replace('z y', 'end')];
    const failing = call('multi_edit', { path: 'a', edits: [...edits, replace('absent', '')] });
    await expect(failing).rejects.toThrow('Edit 3 of 3 failed');
    expect(await text('a')).toBe('x x y');
    expect(await call('multi_edit', { path: 'a', edits })).toEqual({
      lines: { added: 1, removed: 1 },
      path: 'a',
      edits: 2,
      replacements: 3,
    });
    expect(await text('a')).toBe('z end');
  });
}
