import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../work/uncovered.ts';
import { classifyRequest } from './classify-request.ts';
import { ACTIONS } from './intent.ts';

const RENAME = { action: 'rename', name: 'total', to: 'sum' };
const ERROR = "SyntaxError: The requested module './a.js' does not provide an export named 'total'";

function mayWrite(request) {
  const { intents, question } = classifyRequest(request);
  return Boolean(intents?.some(({ action }) => !/explain|impact/.test(ACTIONS[action])) && !question);
}

test.each([
  ['rename total to sum', RENAME],
  ['  Please rename `total` to "sum" everywhere, thanks!\r\n', RENAME],
  ['Rename the function total() in src/a.ts:3 to sum.', { ...RENAME, kind: 'function', in: 'src/a.ts:3' }],
  ['rename the total method to sum', { ...RENAME, kind: 'method' }],
  ['rename Cart.total to sum in src/a.ts', { name: 'Cart.total', in: 'src/a.ts' }],
  ['rename größe to "it"', { name: 'größe', to: 'it' }],
  ['把 total 重命名为 sum', RENAME],
  ['请把函数total改名成sum。', { ...RENAME, kind: 'function' }],
  ['将 src/a.ts 中的 total 重命名为「合计」', { name: 'total', in: 'src/a.ts', to: '合计' }],
  ...[
    '把A组件里的方法名从total改成sum',
    '将组件A中的total方法重命名为sum',
    '在A组件里，把方法total改名叫sum',
    '把A组件的total方法改为sum',
    'rename the method total to sum in the A component',
  ].map((request) => [request, { ...RENAME, kind: 'method', in: 'A', inComponent: true }]),
  ['在src/a.ts文件里把函数名total换成sum', { ...RENAME, kind: 'function', in: 'src/a.ts' }],
  ...[
    '如果我要改src/utils.js，会波及哪些文件',
    '假如我们想修改src/utils.js这个文件的话,哪些测试会受到影响？',
    '改了src/utils.js之后会牵连到哪些模块',
    '重构src/utils.js，有什么影响',
    '有哪些文件依赖了src/utils.js',
  ].map((request) => [request, { action: 'impact', name: 'src/utils.js' }]),
  ["I'd like you to rename total into sum", RENAME],
  ['where is total called from?', { action: 'findUses', name: 'total' }],
  ['can I safely remove total?', { action: 'impact', name: 'total' }],
  ['what tests cover total?', { action: 'impact', name: 'total' }],
  ['list the functions in src/a.ts', { action: 'describe', name: 'src/a.ts' }],
  ['any unused exports?', { action: 'findDead' }],
  ['who uses X?', { action: 'findUses', name: 'X' }],
  ['谁调用了 total？', { action: 'findUses', name: 'total' }],
  ['what breaks if I change src/a.ts?', { action: 'impact', name: 'src/a.ts' }],
  ['what happens if I remove total', { action: 'impact', name: 'total' }],
  ['如果修改 src/a.ts，会影响什么？', { action: 'impact', name: 'src/a.ts' }],
  ['What’s this project?', { action: 'overview' }],
  ['解释一下这个项目', { action: 'overview' }],
  ['what does total do?', { action: 'describe', name: 'total' }],
  ['total 是做什么的', { action: 'describe', name: 'total' }],
  ['total 的调用链', { action: 'trace', name: 'total' }],
  ['is there any dead code in this project?', { action: 'findDead' }],
  ['remove dead code', { action: 'removeDead' }],
  ['delete the unused functions in src', { action: 'removeDead', kind: 'function', in: 'src' }],
  ['删除未使用的代码', { action: 'removeDead' }],
  ['合并重复的函数', { action: 'mergeCopies' }],
  [
    'replace `a ? b : c, and d` with `` in total',
    { action: 'replace', oldText: 'a ? b : c, and d', newText: '' },
  ],
  ['run the tests', { action: 'test' }],
  ['跑一下测试', { action: 'test' }],
  ['修复失败的测试', { action: 'fixTests' }],
  [ERROR, { action: 'fixError' }],
])('%j', (request, intent) => {
  expect(classifyRequest(request).intents).toMatchObject([intent]);
});

test('every example that is offered is of the kind that it is offered as', () => {
  for (const [kind, examples] of Object.entries(EXAMPLES)) {
    for (const example of examples) expect(ACTIONS[classifyRequest(example).intents[0].action]).toBe(kind);
  }
});

test.each([
  'rename total to sum and run the tests',
  'First, rename total to sum, and then run the tests.',
  '1. rename total to sum\n2. run the tests',
  '把 total 重命名为 sum，然后运行测试',
  '把total重命名为sum并运行测试',
])('%j is two work packages', (request) => {
  expect(classifyRequest(request)).toMatchObject({ intents: [RENAME, { action: 'test' }], question: false });
});

test.each([
  "don't rename total to sum",
  'rename total to sum, but not in the tests',
  'rename total to sum only in a.ts',
  'rename total to sum if it is safe',
  'rename total to sum and add a test',
  'rename total to sum or amount',
  'rename total and price to sum',
  'rename total to sum. Actually, no.',
  'rename total to camelCase',
  'rename total to something',
  'rename it to sum',
  'rename src/a.ts to src/b.ts',
  'change total to sum',
  'undo rename total to sum',
  '"rename total to sum"',
  'remove logging',
  'remove unused imports',
  'remove dead code except helpers',
  'write the tests',
  '不要把 total 重命名为 sum',
  '别删除死代码',
  '把 total 改为 sum',
  '把变量total改成0',
  '把A组件里的方法名从total改成sum，B组件除外',
  '把 total 重命名为 sum，但不要改测试',
  '把它重命名为 sum',
  'thanks',
])('%j is not covered', (request) => {
  expect(classifyRequest(request)).toHaveProperty('uncovered');
});

test.each([
  'can you rename total to sum',
  'please, should I remove dead code',
  'what if I rename total to sum',
  'do the tests pass',
  'are the tests passing',
  'is it safe to rename total to sum',
  'what breaks if I rename total to sum',
  'find dead code, after that should we remove dead code',
  '能不能把 total 重命名为 sum',
  '可以把 total 重命名为 sum',
  '把 total 重命名为 sum 吗',
  `why do I get ${ERROR}`,
  `${ERROR}?`,
  `${ERROR} (don't change anything)`,
  `${ERROR} - I want to understand it first`,
  `${ERROR}\nHands off my files.`,
  `Note: hands off my files\n${ERROR}`,
  `Add a total export, as I get\n${ERROR}`,
  `${ERROR}\n先不要改`,
])('%j may be answered, and may not write', (request) => {
  expect(classifyRequest(request).question).toBe(true);
});

test.each([
  `fix this: ${ERROR}`,
  `${ERROR}\n\nPlease fix it.`,
  `修复这个错误：\n\`\`\`\n${ERROR}\n\`\`\``,
  `file:///a/b.js:1\nimport { total } from './a.js';\n         ^^^^^\n${ERROR}\n    at #link (node:internal/x:1:2)\n\nNode.js v24.1.0`,
  `src/b.ts(1,10): error TS2724: '"./a"' has no exported member named 'total'. Did you mean 'totals'?`,
  `src/b.ts:1:10 - error TS2305: Module '"./a"' has no exported member 'total'.\n\n1 import { total } from './a';\n           ~~~~~\n\nFound 1 error in src/b.ts:1`,
  "ImportError: cannot import name 'only' from 'a' (/srv/just/a.py)",
])('%j may be mended', (request) => {
  expect(mayWrite(request)).toBe(true);
});

const name = fc.stringMatching(/^[a-zA-Z_$][\w$]{0,8}[0-9]$/);
const rename = fc.constantFrom(
  (a, b) => `rename ${a} to ${b}`,
  (a, b) => `Please rename \`${a}\` to '${b}'`,
  (a, b) => `把${a}重命名为${b}`,
  (a, b) => `将 ${a} 改名为 “${b}”`,
);
const order = fc.oneof(
  fc.tuple(rename, name, name).map(([say, a, b]) => say(a, b)),
  fc.constantFrom(
    'remove dead code',
    'merge duplicates',
    'run the tests',
    'fix the imports',
    '删除死代码',
    '运行测试',
  ),
);
const orders = fc.array(order, { minLength: 1, maxLength: 3 }).map((all) => all.join(', then '));
const seeded = { seed: 4, numRuns: 500 };

test('names come through as they were written', async () => {
  const property = fc.property(rename, name, name, (say, a, b) => {
    expect(classifyRequest(say(a, b)).intents).toMatchObject([{ action: 'rename', name: a, to: b }]);
  });
  await fc.assert(property, seeded);
});

test('a negation, a limit or a question mark between any words of an order stops all writing', async () => {
  const word = fc.constantFrom(
    'not',
    "don't",
    'never',
    'except',
    'unless',
    'later',
    '?',
    '不要',
    '别',
    '除非',
    '吗',
  );
  const property = fc.property(orders, word, fc.nat(), (request, extra, at) => {
    const words = request.split(' ');
    expect(mayWrite(request)).toBe(true);
    expect(mayWrite(words.toSpliced(at % (words.length + 1), 0, extra).join(' '))).toBe(false);
  });
  await fc.assert(property, seeded);
});

test('any text is sorted, and none is an order by chance', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.lorem({ mode: 'sentences' }));
  await fc.assert(
    fc.property(text, (request) => !mayWrite(request)),
    seeded,
  );
});

test('past the limits, a list of orders is not covered and an error is not mended', () => {
  expect(classifyRequest('run the tests. '.repeat(133)).intents).toHaveLength(133);
  expect(classifyRequest('run the tests. '.repeat(134))).toHaveProperty('uncovered');
  expect(mayWrite(ERROR + '\n    at f (a.js:1:1)'.repeat(2000))).toBe(true);
  expect(mayWrite(ERROR + '\n    at f (a.js:1:1)'.repeat(200_000))).toBe(false);
});
