import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { coloured, plain } from '../paint.ts';
import { jsonLine, oneLine, printable } from '../printable.ts';
import { markdownLines, splitSettled } from './markdown.ts';

const CONTROL = /[^\P{Cc}\t\n]/u;
const render = (text: string) => markdownLines(text, 30, plain).join('\n');

test.each([
  ['# Title\n\n**Bold** and `code`', 'Title\n\nBold and `code`'],
  ['- one two three four five six seven\n  - inner', '• one two three four five six\n  seven\n    • inner'],
  ['3. a\n4. [x] b', '3. a\n4. [x] b'],
  [
    '```ts\nconst a = 1 < 2 && "a long line is never wrapped";\n```',
    '  const a = 1 < 2 && "a long line is never wrapped";',
  ],
  ['[docs](http://a.test) <b>', 'docs (http://a.test) <b>'],
  ['> quoted', '│ quoted'],
  ['snake_case_name costs $5 or $6', 'snake_case_name costs $5 or $6'],
])('%j is laid out', (text, shown) => {
  expect(render(text)).toBe(shown);
});

test('styles are painted, and absurd nesting is survived', () => {
  expect(markdownLines('**a**', 80, coloured)).toEqual(['\x1b[1ma\x1b[22m']);
  expect(render(`${'>'.repeat(10_000)} deep`)).toContain('deep');
});

test('markdown streamed in any pieces is shown as it would be whole', async () => {
  const block = fc.constantFrom(
    'Some *text*\nhere',
    '## Head',
    '- a\n- b',
    '1. a\n\n2. b',
    '```\na\n\nb\n```',
    '| a |\n|-|\n| b |',
    '> q',
    '---',
    `\`\`\`js\n${'a();\nb();\n\n  c();\n'.repeat(8)}\`\`\``,
    `Steps:\n\n${'7. one\n   - inner\n'.repeat(15)}\nThen.`,
  );
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1 }), fc.integer({ min: 1, max: 15 }), (blocks, size) => {
      const text = blocks.join('\n\n');
      let [shown, rest, gap] = ['', '', ''];
      for (let at = 0; at < text.length; at += size) {
        const split = splitSettled(rest + text.slice(at, at + size));
        rest = split.rest;
        if (split.settled.trim() === '') continue;
        shown += gap + render(split.settled);
        gap = split.isMidBlock ? '\n' : '\n\n';
      }
      expect(shown + gap + render(rest)).toBe(render(text));
    }),
  );
  expect(splitSettled('One.\n\nTwo.\nThr')).toEqual({ settled: 'One.\n\n', rest: 'Two.\nThr' });
});

test('no text puts a control code on the terminal', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary-ascii' }),
    fc.constantFrom('\x9b', '&#27;', '&#x1b;', '[', '](', ')', '`', '<', '*', '\\'),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      expect([render(text), printable(text), oneLine(text), jsonLine(text)].join()).not.toMatch(CONTROL);
      expect(JSON.parse(jsonLine(text))).toBe(text);
    }),
  );
});
