import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { callViewSchema, showCall, showResult } from '../tools/call-view.ts';
import { viewOf } from './view-of.ts';

const call = (tool, input, more = {}) => ({ type: 'tool-call' as const, callID: 'a', tool, input, ...more });
const ok = (output, view?) => ({ result: { status: 'ok', text: '', output, view } });

test('a call that was logged with no view gets one from its fields', () => {
  expect(viewOf(call('bash', { command: 'make' }, ok({ exitCode: 2 })))).toEqual({
    kind: 'execute',
    title: 'Bash',
    subject: 'make',
    outcome: 'exit 2',
    failed: true,
  });
  expect(viewOf(call('edit_file', { path: 'a', oldString: 'x', newString: 'y' }))).toEqual({
    kind: 'edit',
    title: 'Edit file',
    subject: 'a',
    edits: [{ path: 'a', oldText: 'x', newText: 'y' }],
  });
  expect(viewOf(call('shop__refund', { order: 7 }))).toEqual({
    kind: 'other',
    title: 'shop__refund',
    subject: '{"order":7}',
  });
});

test('what a tool says comes before the defaults', () => {
  const tool = {
    showCall: ({ path }, output) => ({
      kind: 'delete',
      title: 'Shred',
      subject: `${path}!`,
      outcome: output && 'gone',
      failed: false,
    }),
  };
  const [input, output] = [{ path: 'a' }, { exitCode: 1 }];
  const logged = call('shred', input, {
    view: showCall(tool, input),
    ...ok(output, showResult(tool, input, output)),
  });
  expect(viewOf(logged)).toEqual({
    kind: 'delete',
    title: 'Shred',
    subject: 'a!',
    outcome: 'gone',
    failed: false,
  });
});

test('a view that throws or is malformed is left out, and so is a huge diff', () => {
  expect(showCall({ showCall: (input) => input.no.such }, {})).toBeUndefined();
  expect(showCall({ showCall: () => ({ kind: 'dance', title: 1 }) }, {})).toBeUndefined();
  expect(showResult({ showCall: () => ({ outcome: 'big', diff: 'x'.repeat(300_000) }) }, {}, {})).toEqual({
    outcome: 'big',
  });
});

test('any input and output give a well-formed view', () => {
  const names = fc.constantFrom(
    'path',
    'command',
    'edits',
    'oldString',
    'newString',
    'content',
    'todos',
    'files',
    'diff',
  );
  const fields = fc.oneof(fc.jsonValue(), fc.dictionary(names, fc.jsonValue({ maxDepth: 2 })));
  fc.assert(
    fc.property(fields, fields, (input, output) => {
      callViewSchema.parse(viewOf(call('tool', input, ok(output))));
    }),
  );
});
