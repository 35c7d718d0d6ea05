import { SandboxError, ValidationError } from '@kerf/schema';
import { expect, test } from 'vitest';
import { type OpenWorkspace, setUp } from '../tool-cases.ts';
import { joined, latin1, PNG, readAll, utf16 } from './samples.ts';

export function readCases(open: OpenWorkspace) {
  test('gives a range of lines, numbered for the model', async () => {
    const { call, see } = await setUp(open, { 'a.txt': 'one\r\ntwo\r\nthree', empty: '' });
    expect(await call('read_file', { path: 'a.txt', offset: 2, limit: 1 })).toEqual({
      path: 'a.txt',
      content: 'two\r\n',
      startLine: 2,
      endLine: 2,
      totalLines: 3,
      truncated: true,
      next: { path: 'a.txt', offset: 3, limit: 1 },
    });
    expect(await see('read_file', { path: 'a.txt' })).toBe('1\tone\n2\ttwo\n3\tthree');
    expect(await see('read_file', { path: 'empty' })).toBe('(empty file)');
    await expect(call('read_file', { path: 'a.txt', offset: 4 })).rejects.toThrow('has 3 lines');
    await expect(call('read_file', { path: 'a.txt', offset: 0 })).rejects.toThrow(ValidationError);
  });

  test('reads a file as it was saved', async () => {
    const text = '# Größe\nwidth=10\n';
    const files = {
      bom: `\uFEFF${text}`,
      latin1: latin1(text),
      little: utf16(text),
      big: utf16(text).swap16(),
    };
    const { call } = await setUp(open, files);
    for (const path of Object.keys(files)) expect((await call('read_file', { path })).content).toBe(text);
  });

  test('following next reaches the end of many lines, and of one long line', async () => {
    const files = { lines: 'line\n'.repeat(4001), long: `x${'😀'.repeat(150_000)}\nend` };
    const { call } = await setUp(open, files);
    expect((await readAll(call, { path: 'lines' })).map(({ endLine }) => endLine)).toEqual([
      2000, 4000, 4001,
    ]);
    const pages = await readAll(call, { path: 'long' });
    expect(joined(pages) === files.long).toBe(true);
    expect(pages.every(({ content }) => content.isWellFormed() && content.length <= 65_536)).toBe(true);
  });

  test('an executable is refused as text, and given as base64', async () => {
    const { call, sh, bytes } = await setUp(open);
    await sh('dd if=/bin/sh of=program bs=1024 count=16');
    await expect(call('read_file', { path: 'program' })).rejects.toThrow(/^.{1,80}encoding: 'base64'\.$/);
    expect(await call('read_file', { path: 'program', encoding: 'base64' })).toEqual({
      path: 'program',
      encoding: 'base64',
      content: (await bytes('program')).toString('base64'),
      bytes: 16_384,
    });
  });

  test('an image reaches the model as an image, and the result holds only its id', async () => {
    const { call, see } = await setUp(open, { picture: PNG, 'fake.png': 'text' });
    expect(await call('read_file', { path: 'picture' })).toEqual({
      path: 'picture',
      type: 'image',
      mediaType: 'image/png',
      bytes: PNG.length,
      artifactId: expect.any(String),
    });
    expect((await see('read_file', { path: 'picture' }))[1].data.data).toBe(PNG.toString('base64'));
    expect(await see('read_file', { path: 'fake.png' })).toBe('1\ttext');
  });

  test('refuses what is past a limit, but reads a log of any size', async () => {
    const { call, sh, workspace } = await setUp(open, { image: PNG });
    const log = `${workspace.scratch}/big.log`;
    await sh(
      'dd if=/dev/zero of=image bs=1 count=1 seek=5242880; dd if=/dev/zero of=big bs=1 count=1 seek=16777216',
    );
    await sh(`cp big '${log}'; printf '\\nlast\\n' >> '${log}'`);
    await expect(call('read_file', { path: 'big' })).rejects.toThrow('16 MiB');
    await expect(call('read_file', { path: 'image' })).rejects.toThrow('5 MiB');
    await expect(call('read_file', { path: 'image', encoding: 'base64' })).rejects.toThrow('1 MiB');
    expect(await call('read_file', { path: log, offset: 2 })).toMatchObject({
      content: 'last\n',
      totalLines: 2,
    });
  });

  test('says what is there in place of a file', async () => {
    const { call, sh } = await setUp(open, { 'src/größe/a.txt': '' });
    await sh('mkfifo pipe');
    const missing = call('read_file', { path: 'src/größe/no/such.txt' });
    await expect(missing).rejects.toThrow(SandboxError);
    await expect(missing).rejects.toThrow('that does is src/größe;');
    await expect(call('read_file', { path: 'src/größe/a.txt/b' })).rejects.toThrow(
      'that does is src/größe/a.txt',
    );
    await expect(call('read_file', { path: 'src' })).rejects.toThrow('is a directory');
    await expect(call('read_file', { path: 'pipe' })).rejects.toThrow('not a regular file');
  });
}
