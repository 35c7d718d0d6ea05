import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { utf16 } from '../test-support/files/samples.ts';
import { openLocal } from '../test-support/open-local.ts';
import { setUp } from '../test-support/tool-cases.ts';

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });
const prose = textOf('a', ' ', '\t', '$&', 'é', '日', '😀', '\n', '\r\n');
const line = textOf('b', '$1', 'ß', '🪚');
const save = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  utf16,
  (text) => utf16(text).swap16(),
);

/** Gives the bytes of a file after one edit of it. */
async function editor() {
  const { call, bytes, workspace } = await setUp(openLocal);
  return async (before: Uint8Array, input: object) => {
    await workspace.writeFile('a', before);
    await call('edit_file', { path: 'a', ...input });
    return bytes('a');
  };
}

test('no byte outside the match changes, and new text takes the line ends of the old', async () => {
  const edit = await editor();
  const lines = fc.array(line, { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      save,
      prose,
      prose,
      lines,
      lines,
      fc.constantFrom('\n', '\r\n'),
      async (save, head, tail, old, fresh, end) => {
        const after = await edit(save(`${head}<${old.join(end)}>${tail}`), {
          oldString: `<${old.join('\n')}>`,
          newString: `(${fresh.join('\n')})`,
        });
        expect(after).toEqual(save(`${head}(${fresh.join(end)})${tail}`));
      },
    ),
  );
});

test('replaceAll is a split and a join', async () => {
  const edit = await editor();
  await fc.assert(
    fc.asyncProperty(save, prose, line, async (save, text, newString) => {
      const after = await edit(save(`aa${text}`), { oldString: 'aa', newString, replaceAll: true });
      expect(after).toEqual(save(`aa${text}`.split('aa').join(newString)));
    }),
  );
});

test('bytes of any encoding, or of none, stay as they are', async () => {
  const edit = await editor();
  const noise = fc.uint8Array({ min: 0x80, maxLength: 12 });
  const refusals = [];
  await fc.assert(
    fc.asyncProperty(noise, noise, async (head, tail) => {
      const file = (width) =>
        Buffer.concat([Buffer.from('# '), head, Buffer.from(`\n\n\nwidth=${width}\n# `), tail]);
      await edit(file(10), { oldString: 'width=10', newString: 'width=200' }).then(
        (bytes) => expect(bytes).toEqual(file(200)),
        // In broken multi-byte text, iconv-lite can decode a stream and a whole file differently.
        ({ message }) => refusals.push(message),
      );
    }),
  );
  expect(refusals.filter((message) => !/not valid .* would garble it/.test(message))).toEqual([]);
  expect(refusals.length).toBeLessThan(fc.readConfigureGlobal().numRuns / 100);
});

test('a miss is always explained, in whole characters, and never applied', async () => {
  const { call, text, workspace } = await setUp(openLocal);
  await fc.assert(
    fc.asyncProperty(prose, prose, prose, async (content, head, tail) => {
      await workspace.writeFile('a', content);
      const input = { path: 'a', oldString: `${head}😁${tail}`, newString: '' };
      const { message } = await call('edit_file', input).catch((error) => error);
      expect(message).toMatch(/^oldString was not found/);
      expect(message.isWellFormed()).toBe(true);
      expect(await text('a')).toBe(content);
    }),
  );
});

test('a miss quotes nothing from a file that may not be read', async () => {
  const { call } = await setUp(openLocal, { '.env': 'KEY=hunter2' });
  const miss = call(
    'edit_file',
    { path: '.env', oldString: 'KEY=x', newString: '' },
    { mayRead: () => false },
  );
  await expect(miss).rejects.toSatisfy(
    ({ message }) => /not found/.test(message) && !/hunter2/.test(message),
  );
});

test('an edit that would pass the limit is refused before it is built', async () => {
  const { call } = await setUp(openLocal, { a: 'x'.repeat(10_000) });
  const input = { path: 'a', oldString: 'x', newString: 'y'.repeat(1_000_000), replaceAll: true };
  await expect(call('edit_file', input)).rejects.toThrow('16 MiB');
});

test('many edits of a large file are refused before any is tried', async () => {
  const { call } = await setUp(openLocal, { a: 'x'.repeat(2 ** 20) });
  const edits = Array(257).fill({ oldString: 'y', newString: '' });
  await expect(call('multi_edit', { path: 'a', edits })).rejects.toThrow('at most 256 edits');
});

test('text that no file can hold is refused, as are too many lines with mixed ends', async () => {
  const { call } = await setUp(openLocal, { a: 'a\r\nb\n' });
  await expect(call('write_file', { path: 'a', content: '\n'.repeat(2 ** 25) })).rejects.toThrow('16 MiB');
  await expect(call('write_file', { path: 'a', content: '\n'.repeat(250_001) })).rejects.toThrow('mixed');
});
