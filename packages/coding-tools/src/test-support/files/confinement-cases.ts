import { expect, test } from 'vitest';
import { type OpenWorkspace, setUp } from '../tool-cases.ts';

const replacement = { oldString: 'kept', newString: 'lost' };
const CHANGES = {
  write_file: { content: 'lost' },
  edit_file: replacement,
  multi_edit: { edits: [replacement] },
};

export function confinementCases(open: OpenWorkspace) {
  test('a path is relative, absolute inside the root, or starts with /workspace/', async () => {
    const { call, workspace } = await setUp(open, { 'src/..a': '' });
    for (const path of ['./src/..a', 'src/../src//..a', `${workspace.root}/src/..a`, '/workspace/src/..a']) {
      expect((await call('read_file', { path })).path).toBe('src/..a');
    }
  });

  test('no tool leaves the root, by .. or by a link', async () => {
    const { call, sh, workspace } = await setUp(open);
    const beside = `${workspace.root}-beside`;
    await sh(`ln -s .. up; ln -s '${beside}' dangling; ln -s dangling chain; ln -s loop loop`);
    for (const path of ['../a', '/workspace/../a', `${beside}/a`, 'up/a', 'dangling', 'chain/new/a']) {
      for (const [name, input] of Object.entries({ read_file: {}, ...CHANGES })) {
        await expect(call(name, { path, ...input })).rejects.toThrow('outside the workspace');
      }
    }
    await expect(call('write_file', { path: 'loop', content: '' })).rejects.toThrow(/loop|links/);
    await expect(call('read_file', { path: 'a\0b' })).rejects.toThrow('NUL');
  });

  test('scratch may be read and not changed', async () => {
    const { call, workspace } = await setUp(open);
    const path = `${workspace.scratch}/a.log`;
    await workspace.writeFile(path, 'kept');
    for (const [name, input] of Object.entries(CHANGES)) {
      await expect(call(name, { path, ...input })).rejects.toThrow('outside the workspace');
    }
    expect((await call('read_file', { path })).content).toBe('kept');
  });

  test('a grant opens a path for one call, and never widens a sandbox', async () => {
    const { call, workspace } = await setUp(open);
    const input = { path: `${workspace.scratch}/granted/a`, content: 'x' };
    const granted = call('write_file', input, { grantedPaths: [`${workspace.scratch}/granted`] });
    if (workspace.isolated && !workspace.confinement)
      await expect(granted).rejects.toThrow('outside the workspace');
    else expect(await granted).toEqual({ path: input.path, bytes: 1 });
    await expect(call('write_file', input)).rejects.toThrow('outside the workspace');
  });
}
