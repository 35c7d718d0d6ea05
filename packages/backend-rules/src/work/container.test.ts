import { expect, test } from 'vitest';
import { ask, SHOP } from '../test-support/ask.ts';

const REQUEST = '把A组件里的方法名从handleClick改成onSubmit';
const renamed = (text) => text.replaceAll('handleClick', 'onSubmit');

const FORMS = {
  'function.jsx': (name) =>
    `export function ${name}() {\n  const handleClick = () => 1;\n  return <a onClick={handleClick} />;\n}\n`,
  'hook.tsx': (name) =>
    `export const ${name} = memo(() => {\n  const handleClick = useCallback(() => 1, []);\n  return <a onClick={handleClick} />;\n});\n`,
  'class.jsx': (name) =>
    `export class ${name} extends Component {\n  handleClick() {}\n  render() {\n    return <a onClick={() => this.handleClick()} />;\n  }\n}\n`,
  'default.jsx': () =>
    'export default () => {\n  function handleClick() {}\n  return <a onClick={handleClick} />;\n};\n',
  'options.vue': () =>
    `<template><a @click="handleClick">It's {{ handleClick() }}</a></template>\n<script>\nexport default {\n  methods: {\n    handleClick() {},\n    again() { this.handleClick(); },\n  },\n};\n</script>\n`,
  'setup.vue': () =>
    '<script setup>\nconst handleClick = () => {};\n</script>\n<template><a @click.stop="handleClick($event)" /></template>\n',
  'plain.svelte': () =>
    '<script>\n  function handleClick() {}\n</script>\n<a on:click={handleClick}>Go</a>\n',
};

test('an impact is found for a path with no spaces round it', async () => {
  const { status, summary } = await ask(SHOP, '如果我要改src/cart.js，会波及哪些文件');
  expect([status, summary]).toEqual(['done', expect.stringContaining('src/checkout.js')]);
});

test.each(Object.entries(FORMS))(
  'a rename stays in the component that is named: %s',
  async (form, source) => {
    const [a, b] = ['A', 'B'].map((name) => `src/${name}.${form.split('.')[1]}`);
    const { summary, files } = await ask({ [a]: source('A'), [b]: source('B') }, REQUEST);
    expect(files, summary).toEqual({ [a]: renamed(source('A')), [b]: source('B') });
  },
);

test.each(['function.jsx', 'class.jsx'])('two components in one file are told apart: %s', async (form) => {
  const [b, a] = ['B', 'A'].map(FORMS[form]);
  const { summary, files } = await ask({ 'all.jsx': b + a }, REQUEST);
  expect(files['all.jsx'], summary).toBe(b + renamed(a));
});

test('a file may be named without its folder', async () => {
  const { files } = await ask(SHOP, '把cart.js里的total重命名为sum');
  expect(files['src/cart.js']).toContain('function sum(');
});

test("in a Vue component, text, events and other objects' members keep the name", async () => {
  const source = (name) =>
    `<template><B @handleClick="${name}">handleClick</B></template>\n<script setup>\nfunction ${name}() { emit('handleClick'); other.handleClick(); }\n</script>\n`;
  const { files } = await ask({ 'A.vue': source('handleClick') }, REQUEST);
  expect(files['A.vue']).toBe(source('onSubmit'));
});

test.each([
  ['there is no such component', { 'B.jsx': FORMS['function.jsx']('B') }, 'is named A'],
  ['two have the name', { 'x/A.vue': FORMS['setup.vue'](), 'y/A.vue': FORMS['setup.vue']() }, 'ambiguous'],
  [
    'only its neighbour has the method',
    { 'a.jsx': `function A() {}\n${FORMS['class.jsx']('B')}` },
    'defines no',
  ],
  [
    'it is also taken from the props',
    { 'A.jsx': FORMS['class.jsx']('A').replace('return', 'const { handleClick } = this.props;\nreturn') },
    'A.jsx:4',
  ],
  ['the new name is taken', { 'A.vue': FORMS['options.vue']().replace('again', 'onSubmit') }, 'already used'],
  [
    'a parent calls it',
    {
      'A.vue': FORMS['options.vue'](),
      'App.vue':
        "<script>import A from './A.vue';\nexport default { mounted() { this.$refs.a.handleClick(); } };</script>",
    },
    'App.vue',
  ],
])('nothing changes when %s', async (_, project, reason) => {
  expect(await ask(project, REQUEST)).toMatchObject({
    status: 'stuck',
    summary: expect.stringContaining(reason),
    files: project,
  });
});
