import { expect, test } from 'vitest';
import { type OpenWorkspace, setUp } from '../tool-cases.ts';

export function instructionCases(open: OpenWorkspace) {
  test('come from the root down, with what they include', async () => {
    const { call } = await setUp(open, {
      'AGENTS.md': '@docs/style.md',
      'CLAUDE.md': '',
      'docs/style.md': 'Use tabs.',
      'src/AGENTS.md': '',
      'other/AGENTS.md': '',
      'src/a': '',
    });
    expect((await call('read_file', { path: 'src/a' })).instructions).toMatchObject({
      complete: true,
      sources: [
        { path: 'AGENTS.md' },
        { path: 'docs/style.md', content: 'Use tabs.', scopes: ['.'], includedBy: ['AGENTS.md'] },
        { path: 'CLAUDE.md' },
        { path: 'src/AGENTS.md', scopes: ['src'], sha256: expect.stringMatching(/^e3b0c442/) },
      ],
    });
  });

  test('CLAUDE.md as a link to AGENTS.md is delivered once', async () => {
    const { call, sh } = await setUp(open, { 'AGENTS.md': 'Use tabs.', a: '' });
    await sh('ln -s AGENTS.md CLAUDE.md');
    const { instructions } = await call('read_file', { path: 'a' });
    expect(instructions).toMatchObject({ complete: true, sources: [{ path: 'AGENTS.md' }] });
  });

  test('the model gets each once, until it changes or leaves its view', async () => {
    const { see, workspace } = await setUp(open, { 'AGENTS.md': 'Use tabs.', a: 'x' });
    const read = (epoch: string) => see('read_file', { path: 'a' }, { epoch });
    expect(await read('1')).toContain('Use tabs.');
    expect(await read('1')).toBe('1\tx');
    expect(await read('2')).toContain('Use tabs.');
    await workspace.writeFile('AGENTS.md', 'Use spaces.');
    expect(await read('2')).toContain('Use spaces.');
  });

  test.each([
    ['write_file', { path: 'src/new/b', content: 'x' }],
    ['edit_file', { path: 'src/a', oldString: 'x', newString: 'xx' }],
    ['multi_edit', { path: 'src/a', edits: [{ oldString: 'x', newString: 'xx' }] }],
  ])('come with the first %s in a folder, and not again', async (tool, input) => {
    const { see } = await setUp(open, { 'src/AGENTS.md': 'Use tabs.', 'src/a': 'x' });
    expect(await see(tool, input)).toContain('Use tabs.');
    expect(await see('read_file', { path: 'src/a' })).not.toContain('Use tabs.');
    expect(await see('write_file', { path: 'src/AGENTS.md', content: 'Use spaces.' })).not.toContain(
      'spaces',
    );
  });

  test('can be switched off', async () => {
    const { call } = await setUp(
      open,
      { 'AGENTS.md': 'Use tabs.', a: '' },
      { repositoryInstructions: false },
    );
    expect(await call('read_file', { path: 'a' })).not.toHaveProperty('instructions');
  });
}
