import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertHtml } from './convert-html.ts';

const url = new URL('https://site.test/');
const convert = async (html) => (await convertHtml(html, { url, format: 'markdown' })).content;
const waiting = (id, fallback = '<p>Loading…</p>') =>
  `<!--$?--><template id="${id}"></template>${fallback}<!--/$-->`;
const later = (id, content) => `<div hidden id="${id}">${content}</div><script>$RC("B:0","${id}")</script>`;

test.each([
  ['React', waiting('B:0'), later('S:0', '<div><p>Content</p></div>')],
  ['React, with a prefix', waiting('shop-B:1f'), later('shop-S:1f', '<p>Content</p>')],
  [
    'React, in pieces and with a boundary in the fallback',
    waiting('B:0', '<!--$--><p>Wait</p><!--/$--><p>Loading…</p>'),
    later('S:0', '<template id="P:1"></template>') +
      later('S:1', waiting('B:2')) +
      later('S:2', '<p>Content</p>'),
  ],
  [
    'Solid',
    '<template id="pl-0-1"></template><p>Loading…</p><!--pl-0-1-->',
    '<template id="0-1"><p>Content</p></template><script>$df("0-1")</script>',
  ],
  [
    'Hono',
    '<template id="H:0"></template><p>Loading…</p><!--/$-->',
    '<template data-hono-target="H:0"><p>Content</p></template>',
  ],
])('a page streamed by %s has its content in place', async (_, placeholder, rest) => {
  const page = `<main><h1>Title</h1>${placeholder}<p>After</p></main><footer>Legal</footer>${rest}`;
  expect(await convert(page)).toBe('# Title\n\nContent\n\nAfter');
});

test('streamed rows join their table', async () => {
  const table = `<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody>${waiting('B:0', '<tr><td>…</td></tr>')}</tbody></table>`;
  const rows = '<table hidden><tbody id="S:0"><tr><td>1</td><td>2</td></tr></tbody></table>';
  expect(await convert(table + rows)).toBe('| a | b |\n| --- | --- |\n| 1 | 2 |');
});

test('a fallback stays when its content never came, and content that was cut off is kept', async () => {
  expect(await convert(`${waiting('B:0')}${waiting('B:1')}<div hidden id="S:1"><p>Half`)).toBe(
    'Loading…\n\nHalf',
  );
});

test('however the parts are jumbled, no text comes twice', async () => {
  const piece = fc.constantFrom(
    ...[0, 1, 2].flatMap((id) => [`<template id="B:${id}"></template>`, `<div hidden id="S:${id}">`]),
    ...['<!--$?-->', '<!--/$-->', '</div>', '<template id="P:1">', '</template>'],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const words =
        (await convert(pieces.map((tag, index) => `${tag} w${index} `).join(''))).match(/w\d+/g) ?? [];
      expect(new Set(words).size).toBe(words.length);
    }),
  );
});
