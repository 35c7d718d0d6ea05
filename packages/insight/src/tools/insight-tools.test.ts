import { writeFiles } from '@kerf/testing';
import { expect, test, vi } from 'vitest';
import { insightTools } from '../index.ts';
import { sampleProject } from '../test-support/sample-project.ts';

const FILES = {
  'a.ts': 'export const total = () => 1;\n',
  'b.ts': "import { total } from './a';\ntotal();\n",
};

async function setUp() {
  const sample = await sampleProject(FILES);
  const programs = [vi.spyOn(sample.workspace, 'exec'), vi.spyOn(sample.workspace, 'spawn')];
  const tools = insightTools(sample.workspace);
  async function see(name, input) {
    const output = await tools[name].execute(input, { toolCallId: 'call', messages: [] });
    return (await tools[name].toModelOutput({ toolCallId: 'call', input, output })).value;
  }
  return { ...sample, tools, programs, see };
}

test('there are five tools, and making them reads nothing', async () => {
  const { tools, programs } = await setUp();
  expect(Object.keys(tools)).toEqual(['project_map', 'find_symbol', 'impact', 'rename_symbol', 'verify']);
  for (const program of programs) expect(program).not.toHaveBeenCalled();
});

test('a model gets short answers, and a rename only when it is no dry run', async () => {
  const { see, texts } = await setUp();
  expect(await see('project_map', {})).toContain('a.ts (used by 1)');
  expect(await see('find_symbol', { name: 'total' })).toMatch(
    /^Defined:\na.ts:1: .*\nUsed:\nb.ts:1: .*\nb.ts:2: total\(\);$/,
  );
  expect(await see('impact', { target: 'total' })).toBe('Direct (1): b.ts');
  expect(await see('rename_symbol', { name: 'total', newName: 'sum', dryRun: true })).toContain('+sum();');
  expect(texts()).toEqual(FILES);
  expect(await see('rename_symbol', { name: 'total', newName: 'sum' })).toContain('3 places in 2 files');
  expect(texts()['b.ts']).toBe("import { sum } from './a';\nsum();\n");
});

test('long answers are cut, and say so', async () => {
  const { see, root } = await setUp();
  writeFiles(root, Object.fromEntries(Array.from({ length: 59 }, (_, n) => [`${n}.ts`, FILES['b.ts']])));
  expect(await see('find_symbol', { name: 'total' })).toContain('20 more are left out');
  expect(await see('impact', { target: 'a.ts' })).toMatch(/^Direct \(60\): (\S+, ){50}…$/);
});

test('a file that may not be read is neither quoted nor changed', async () => {
  const { project, texts } = await sampleProject(FILES);
  const options = { mayRead: (path) => path !== 'b.ts' };
  const { references } = await project.references({ name: 'total' }, options);
  expect(references.map(({ text }) => text)).toEqual(['', '']);
  await expect(project.rename({ name: 'total', to: 'sum' }, options)).rejects.toThrow('may not be read');
  expect(texts()).toEqual(FILES);
});

test('bad options are refused when the factory is called', async () => {
  const { workspace } = await sampleProject({});
  expect(() => insightTools(workspace, { maxFileBytes: 0 })).toThrow('maxFileBytes');
});
