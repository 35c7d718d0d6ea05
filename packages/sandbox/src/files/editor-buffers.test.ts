import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { trackChanges } from '../changes/track-changes.ts';
import { changeFiles } from './change-files.ts';
import { editorBuffers } from './editor-buffers.ts';
import { resolvePath } from './paths.ts';
import { readWholeFile } from './read-file.ts';

/** An editor that has `a.txt` open with this text, and neither saves nor reloads it. */
async function open(text, files = { 'a.txt': 'one\n' }, options = {}) {
  const workspace = await openLocalWorkspace(await temporaryProject(files, options));
  onTestFinished(() => workspace.dispose());
  // The files are from before the session, even if it opens in the same millisecond.
  const earlier = new Date(Date.now() - 1000);
  for (const name of Object.keys(files)) utimesSync(`${workspace.root}/${name}`, earlier, earlier);
  const editor = {
    text,
    read: async () => editor.text,
    async write(_, next) {
      editor.text = next;
    },
  };
  workspace.buffers = editorBuffers(workspace, editor);
  const file = () => resolvePath(workspace, 'a.txt');
  return {
    workspace,
    editor,
    path: `${workspace.root}/a.txt`,
    /** The user types this text, and saves it. */
    save(next) {
      editor.text = next;
      writeFileSync(`${workspace.root}/a.txt`, next);
    },
    async run(script) {
      await using tracker = trackChanges(workspace);
      const end = await tracker.beforeWrite();
      await workspace.exec(['sh', '-c', script]);
      await end();
      await tracker.record();
    },
    read: async () => String(await readWholeFile(workspace, await file())),
    write: async (next) =>
      changeFiles(workspace, [{ file: await file(), plan: () => ({ bytes: Buffer.from(next) }) }]),
  };
}

test.each([
  ['one', 'one\n', false],
  ['', 'one\n', false],
  ['one\nmine', 'one\nmine\n', true],
])('a buffer of %j, as Neovim gives it, is saved as %j', async (text, saved, isUnsaved) => {
  const { workspace, path } = await open(text);
  await workspace.buffers.save(['a.txt']);
  expect([readFileSync(path, 'utf8'), workspace.buffers.hadUnsaved(path)]).toEqual([saved, isUnsaved]);
});

test('a new file does not replace a buffer that has never been saved', async () => {
  const { editor, path, write } = await open('mine\n', {});
  await expect(write('new\n')).rejects.toThrow('Ask them to save it');
  expect([editor.text, existsSync(path)]).toEqual(['mine\n', false]);
});

test.each(['read', 'committed'])('a removed file can be made again, when it was %s', async (how) => {
  const { editor, path, read, write } = await open('one\n', undefined, { git: how === 'committed' });
  if (how === 'read') await read();
  rmSync(path);
  await write('new\n');
  expect([editor.text, readFileSync(path, 'utf8')]).toEqual(['new\n', 'new\n']);
});

test('a session that is opened again after an undo does not take its own edit for unsaved text', async () => {
  const { workspace, editor, path, read, write } = await open('one\n');
  await write('two\n');
  writeFileSync(path, 'one\n');
  workspace.buffers = editorBuffers(workspace, editor);
  expect(await read()).toBe('one\n');
});

test.each([true, false])(
  'a save and then a command leave a buffer stale, also for a new session (read before: %s)',
  async (wasRead) => {
    const { workspace, editor, path, read, save, run } = await open('one\n');
    if (wasRead) await read();
    save('mine\n');
    await run('echo command >>a.txt');
    workspace.buffers = editorBuffers(workspace, { ...editor });
    await workspace.buffers.save(['a.txt']);
    expect([await read(), readFileSync(path, 'utf8')]).toEqual(['mine\ncommand\n', 'mine\ncommand\n']);
  },
);

test.each([
  ['a command', 'one\ntwo\n', ({ run }) => run('sort -r -o a.txt a.txt'), 'two\none\n'],
  ['another program', 'one\ntwo\n', ({ path }) => writeFileSync(path, 'one\n'), 'one\n'],
])("unsaved text and a change by %s don't replace each other", async (_, start, change, changed) => {
  const opened = await open(start, { 'a.txt': start });
  const { workspace, editor, path, read, write } = opened;
  await read();
  editor.text = `${start}mine\n`;
  await change(opened);
  await expect(workspace.buffers.save(['a.txt'])).rejects.toThrow('save or reload');
  await expect(write('new\n')).rejects.toThrow('save or reload');
  expect([editor.text, readFileSync(path, 'utf8')]).toEqual([`${start}mine\n`, changed]);
  opened.save('settled\n');
  await write('new\n');
  expect(editor.text).toBe('new\n');
});

test("text that is typed after a save, or after reloading a command's change, is saved", async () => {
  const { workspace, editor, path, read, save, run } = await open('one\n');
  await read();
  save('one\nsaved\n');
  await run('echo command >>a.txt');
  editor.text = 'one\nsaved\ncommand\nmine\n';
  await workspace.buffers.save(['a.txt']);
  expect(readFileSync(path, 'utf8')).toBe(editor.text);
});

test.each(['one\n', 'one\nmine\n'])(
  'a buffer of %j does not replace work from before the session',
  async (text) => {
    const { workspace, path } = await open(text, undefined, { git: true });
    writeFileSync(path, 'earlier work\n');
    utimesSync(path, 1, 1);
    await expect(workspace.buffers.save(['a.txt'])).rejects.toThrow('save or reload');
  },
);

test('a user who saves in mid-line and types on has that text saved', async () => {
  const { workspace, editor, path, read, save } = await open('one\n');
  await read();
  save('one\nconst sum = add(a\n');
  editor.text = 'one\nconst sum = add(a, b);\n';
  await workspace.buffers.save(['a.txt']);
  expect(readFileSync(path, 'utf8')).toBe('one\nconst sum = add(a, b);\n');
});

test.each([
  ['one\nconst sum = add(a, c);\n', true],
  ['one\nmine\n', false],
])('with uncommitted work from before the session, %j is saved: %s', async (text, isSaved) => {
  const { workspace, path } = await open(text, undefined, { git: true });
  const work = 'one\nconst sum = add(a, b);\n';
  writeFileSync(path, work);
  utimesSync(path, 1, 1);
  await workspace.buffers.save(['a.txt']).catch(() => {});
  expect(readFileSync(path, 'utf8')).toBe(isSaved ? text : work);
});

test("a slow save does not reverse another call's edit", async () => {
  const { workspace, editor, path, write } = await open('mine\n');
  const asked = Promise.withResolvers();
  const { read } = editor;
  editor.read = () => {
    editor.read = read;
    asked.resolve();
    return new Promise((resolve) => setTimeout(resolve, 300, editor.text));
  };
  const saving = workspace.buffers.save(['a.txt']);
  await asked.promise;
  await Promise.all([write('mine\nedited\n'), saving]);
  expect(readFileSync(path, 'utf8')).toBe('mine\nedited\n');
});
