import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setUp, write } from '../test-support/set-up.ts';
import { holdsWrittenCall } from './watch-progress.ts';

const TOOLS = ['bash', 'edit_file', 'read_file'];
const CALL = '{"name": "edit_file", "arguments": {"path": "a.txt", "oldString": "one", "newString": "two"}}';
const fenced = (code, language = 'json') => `\`\`\`${language}\n${code}\n\`\`\``;

const CALLS = [
  `<tool_call>${CALL}</tool_call>`,
  `<tool_call>\n{"name": "made_up", "arguments": {`,
  '<tool_call>bash\n<arg_key>command</arg_key><arg_value>ls</arg_value></tool_call>',
  CALL,
  `[${CALL}]`,
  '{"arguments": {"command": "ls"}, "name": "bash"}',
  '{"type": "function", "function": {"name": "bash", "arguments": "{}"}}',
  fenced(JSON.stringify(JSON.parse(CALL), null, 2)),
  fenced(`<tool_call>${CALL}</tool_call>`, 'xml'),
  '<function=bash>\n<parameter=command>ls</parameter>\n</function>',
  `[TOOL_CALLS] [${CALL}]`,
  '[TOOL_CALLS]bash[ARGS]{"command": "ls"}',
  '<function_calls>\n<invoke name="bash">\n<parameter name="command">ls</parameter>\n</invoke>',
  '<invoke name="bash"><parameter name="command">ls</parameter></invoke>',
  `<|python_tag|>${CALL}`,
  '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>bash',
  '<read_file>\n<path>a.txt</path>\n</read_file>',
  '[read_file(path="a.txt")]',
];

test.for(CALLS)('%j is a call, alone or after a word of intent', (call) => {
  const leads = ['', 'Fixing it now.\n\n', "I'll mend the syntax error.\n", '<think>Hmm.</think>\n'];
  expect(leads.filter((lead) => !holdsWrittenCall(lead + call, TOOLS))).toEqual([]);
});

test('an announced call is one even with words after it', () => {
  expect(holdsWrittenCall(`Let me edit it:\n${fenced(CALL)}\nThat fixes the bug.`, TOOLS)).toBe(true);
  expect(holdsWrittenCall(`Sure. <tool_call>${CALL}</tool_call> Done!`, TOOLS)).toBe(true);
});

test.for([
  'Qwen wraps each call in `<tool_call>{"name": …}</tool_call>`, and Mistral starts with `[TOOL_CALLS] [`.',
  'The parser now accepts <tool_call> tags and the [TOOL_CALLS] prefix.',
  `A call looks like this:\n${fenced(`<tool_call>${CALL}</tool_call>`, '')}`,
  `Let me explain. The endpoint sends:\n${fenced(CALL)}\nKerf then runs the tool.`,
  `For example, the model writes <tool_call>${CALL}</tool_call> and the server parses it.`,
  `The new manifest:\n${fenced('{"name": "bash", "version": "1.0.0"}')}`,
  '{"name": "get_weather", "arguments": {"city": "Oslo"}}',
  'I changed edit_file(path) so that it takes a path.',
])('%j is an answer', (answer) => expect(holdsWrittenCall(answer, TOOLS)).toBe(false));

test('a call is found whatever its arguments hold', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.boolean(), (input, isTagged) => {
      const call = JSON.stringify({ name: 'bash', arguments: input });
      return holdsWrittenCall(isTagged ? `<tool_call>${call}</tool_call>` : call, TOOLS);
    }),
  );
});

test('the model is asked again, and is stuck if it keeps on', async () => {
  const written = `<tool_call>${CALL}</tool_call>`;
  const agent = await setUp([written, write('b.txt', 'two\n'), 'Done.', written, written, written]);
  expect(await agent.run()).toMatchObject({ status: 'done', files: [{ path: 'b.txt' }] });
  expect(JSON.stringify(agent.server.requests[1].messages)).toContain('written as text, so nothing ran');
  expect(await agent.run()).toMatchObject({ status: 'stuck', summary: expect.stringContaining('as text') });
});
