import assert from 'node:assert/strict';
import { assertBytes, assertFails, EVERY_BYTE, sh, textOf, type WorkspaceChecks } from './probes.ts';

export const FILE_CHECKS: WorkspaceChecks = {
  async 'the root starts empty, scratch is outside it, and neither holds a link'(workspace) {
    const { root, scratch } = workspace;
    assert.equal(await sh(workspace, 'pwd -P; ls -A'), `${root}\n`);
    assert.equal(await workspace.realpath(scratch), scratch);
    assert.ok(!`${scratch}/`.startsWith(`${root}/`));
    await workspace.writeFile(`${scratch}/note`, 'kept');
    assert.equal(await sh(workspace, `cat '${scratch}/note'`), 'kept');
  },

  async 'every byte survives a write and a read, whole or in part'(workspace) {
    await workspace.writeFile('deep/er/bytes', EVERY_BYTE);
    assertBytes(await workspace.readBytes(`${workspace.root}/deep/er/bytes`), EVERY_BYTE);
    const read = (offset?: number, length?: number): Promise<Uint8Array> =>
      workspace.readBytes('deep/er/bytes', { offset, length });
    assertBytes(await read(70_001, 300), EVERY_BYTE.subarray(70_001, 70_301));
    assertBytes(await read(undefined, 5), EVERY_BYTE.subarray(0, 5));
    assertBytes(await read(299_990), EVERY_BYTE.subarray(299_990));
    assertBytes(await read(299_990, 100), EVERY_BYTE.subarray(299_990));
    assert.equal((await read(400_000, 10)).length + (await read(5, 0)).length, 0);
    await workspace.writeFile('deep/er/bytes', '');
    assert.equal(await textOf(workspace, 'deep/er/bytes'), '');
    assert.equal(await sh(workspace, 'ls -A deep/er'), 'bytes\n');
  },

  async 'names are taken literally'(workspace) {
    for (const name of ['-n', 'a b', `it's "$(x)" \`y\``, '*', 'back\\slash', 'größe😀', 'line\nbreak\n']) {
      await workspace.writeFile(name, name);
      assert.equal(await textOf(workspace, name), name);
      assert.equal(await workspace.realpath(name), `${workspace.root}/${name}`);
      await workspace.remove(name);
      assert.equal(await workspace.stat(name), undefined);
    }
  },

  async 'stat and realpath tell what is there'(workspace) {
    await sh(workspace, 'mkdir s; cd s; printf abc > f; chmod 640 f; ln -s f l; ln -s gone d; mkfifo p');
    const { mtimeMs, ...file } = (await workspace.stat('s/l')) ?? {};
    assert.deepEqual(file, { type: 'file', size: 3, mode: 0o640 });
    assert.ok(Math.abs(Number(mtimeMs) - Date.now()) < 86_400_000, 'mtimeMs is in milliseconds.');
    assert.equal((await workspace.stat('s/d', { followLinks: false }))?.type, 'symlink');
    assert.equal((await workspace.stat('s'))?.type, 'directory');
    assert.equal((await workspace.stat('s/p'))?.type, 'other');
    assert.equal(await workspace.realpath('s/../s/l'), `${workspace.root}/s/f`);
    for (const path of ['s/none', 's/d', 's/f/below']) {
      assert.equal(await workspace.stat(path), undefined, path);
      assert.equal(await workspace.realpath(path), undefined, path);
    }
  },

  async 'only a regular file is read or written'(workspace) {
    await sh(workspace, 'mkdir odd; mkfifo odd/pipe; : > odd/file');
    for (const path of ['odd/none', 'odd', 'odd/pipe']) await assertFails(workspace.readBytes(path));
    for (const path of ['odd', 'odd/pipe', 'odd/file/below'])
      await assertFails(workspace.writeFile(path, 'x'));
    assert.equal(await sh(workspace, 'ls -A odd'), 'file\npipe\n');
  },

  async 'a write keeps the mode, and both kinds of link'(workspace) {
    await workspace.writeFile('w/file', 'first', { mode: 0o750 });
    await sh(workspace, 'cd w; ln -s file soft; ln -s new dangling');
    await workspace.writeFile('w/soft', 'second');
    await workspace.writeFile('w/dangling', 'made');
    assert.equal(await sh(workspace, 'cd w; test -L soft -a -L dangling && cat file new'), 'secondmade');
    await sh(workspace, 'ln w/file w/hard');
    await workspace.writeFile('w/file', '3rd');
    assert.equal(await textOf(workspace, 'w/hard'), '3rd');
    assert.equal((await workspace.stat('w/file'))?.mode, 0o750);
    await workspace.writeFile('w/file', '4th', { mode: 0o644 });
    assert.equal((await workspace.stat('w/hard'))?.mode, 0o644);
  },

  async 'remove takes a link but not its target, and a folder only when told to'(workspace) {
    await sh(workspace, 'mkdir -p r/d; : > r/d/f; ln -s d r/l');
    await workspace.remove('r/l', { recursive: true });
    await workspace.remove('r/none');
    await assertFails(workspace.remove('r/d'));
    assert.equal(await sh(workspace, 'ls r; ls r/d'), 'd\nf\n');
    await workspace.remove('r', { recursive: true });
    assert.equal(await workspace.stat('r'), undefined);
  },

  async 'calls made at once do not mix'(workspace) {
    const names = Array.from({ length: 12 }, (_, index) => `many/${index}`);
    await Promise.all(names.map((name) => workspace.writeFile(name, name)));
    assert.deepEqual(await Promise.all(names.map((name) => textOf(workspace, name))), names);
  },

  async 'the fast paths that it has are right'(workspace) {
    await sh(workspace, 'mkdir -p t/a/out; cd t; printf abcd > .f; : > out; : > a/out/x; ln -s a l');
    if (workspace.readMany) {
      const contents = await workspace.readMany(['t/.f', 't/none', 't/a', 't/out'], { maxBytes: 3 });
      const texts = contents.map((bytes) => bytes && Buffer.from(bytes).toString());
      assert.deepEqual(texts, ['abc', undefined, undefined, '']);
    }
    if (workspace.appendFile) {
      await workspace.appendFile('t/.f', Buffer.from('\n'));
      assert.equal(await textOf(workspace, 't/.f'), 'abcd\n');
    }
    if (workspace.walk) {
      const found: string[] = [];
      for await (const path of workspace.walk('t', { skip: ['out'] })) found.push(path);
      assert.deepEqual(found.sort(), ['.f', 'l', 'out']);
    }
    if (workspace.ripgrepPath) {
      assert.equal((await workspace.exec([workspace.ripgrepPath, 'bc', 't/.f'])).stdout, 'abcd\n');
    }
  },
};
