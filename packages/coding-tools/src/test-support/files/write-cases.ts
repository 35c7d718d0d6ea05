import { expect, test } from 'vitest';
import { type OpenWorkspace, setUp } from '../tool-cases.ts';
import { latin1, PNG, utf16 } from './samples.ts';

export function writeCases(open: OpenWorkspace) {
  test('makes missing folders, and writes text or bytes', async () => {
    const { call, text, bytes } = await setUp(open);
    const path = "new/-a b/it's $größe.txt";
    expect(await call('write_file', { path, content: 'é\r\n' })).toEqual({ path, bytes: 4 });
    expect(await text(path)).toBe('é\r\n');
    await call('write_file', { path: 'a.png', content: PNG.toString('base64'), encoding: 'base64' });
    await expect(call('write_file', { path: 'a.png', content: 'no!', encoding: 'base64' })).rejects.toThrow(
      'base64',
    );
    expect(await bytes('a.png')).toEqual(PNG);
    await expect(call('write_file', { path: 'new', content: '' })).rejects.toThrow('is a directory');
  });

  test("keeps a file's encoding, line ends and mode", async () => {
    const { call, sh, bytes, workspace } = await setUp(open);
    const marked = (text) => Buffer.from(`\uFEFF${text}`);
    for (const [path, save] of Object.entries({ latin1, utf16, marked })) {
      await workspace.writeFile(path, save('# Größe\r\nwidth=10\r\n'), { mode: 0o750 });
      await call('write_file', { path, content: '# Maße\nwidth=10\nheight=5\n' });
      expect(await bytes(path)).toEqual(save('# Maße\r\nwidth=10\r\nheight=5\r\n'));
      expect(await sh(`ls -l ${path}`)).toMatch(/^-rwxr-x---/);
    }
  });

  test('refuses to overwrite a change that the model has not read', async () => {
    const { call, text, workspace } = await setUp(open, { a: 'one\n' });
    const write = () => call('write_file', { path: 'a', content: 'mine\n' });
    await call('read_file', { path: 'a' });
    await workspace.writeFile('a', 'two\n');
    await expect(write()).rejects.toThrow('Read it again');
    await call('edit_file', { path: 'a', oldString: 'two', newString: 'three' });
    await expect(write()).rejects.toThrow('Read it again');
    expect(await text('a')).toBe('three\n');
    await call('read_file', { path: 'a' });
    await call('edit_file', { path: 'a', oldString: 'three', newString: 'four' });
    await write();
    expect(await text('a')).toBe('mine\n');
  });

  test('describes a call with its real path and a diff, and changes nothing', async () => {
    const { describe, sh, text } = await setUp(open, { a: 'one\n' });
    await sh('ln -s a link');
    const calls = { write_file: { content: 'two\n' }, edit_file: { oldString: 'one', newString: 'two' } };
    for (const [name, input] of Object.entries(calls)) {
      const { requests, preview } = await describe(name, { path: 'link', ...input });
      expect(requests).toEqual([{ action: 'edit', resource: 'a', link: 'link' }]);
      expect((await preview({})).diff).toContain('-one\n+two\n');
    }
    expect(await text('a')).toBe('one\n');
  });
}
