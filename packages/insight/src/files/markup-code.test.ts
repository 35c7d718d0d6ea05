import { expect, test } from 'vitest';
import { codeIn } from './markup-code.ts';

const IMPORT = "import { Note } from './note';\n\n";

test.for([
  ['a.mdx', `${IMPORT}The total is shown below.\n\n<Note />`],
  ['a.mdx', `${IMPORT}<Note>Call \`total()\`.</Note>\n\n\`\`\`js\ntotal({});\n\`\`\``],
  ['a.html', '<title>The total</title><a href="/total">total</a><!-- total --><script>run()</script>'],
])('prose in %s does not run: %s', ([path, text]) => {
  expect(codeIn(path, text)).not.toContain('total');
});

test.for([
  ['a.mdx', "import { total } from './cart';"],
  ['a.mdx', `${IMPORT}It comes to {cart.total}.`],
  ['a.mdx', `${IMPORT}export const all = [\r\n\r\ntotal,\r\n\r\n];`],
  ['a.html', '<script>if (a > total && b < c) run()</script>'],
  ['a.html', '<p>{{ a > total && b < c }}</p>'],
  ['a.html', '<p title="{{ total }}"></p>'],
  ['a.html', '<button onclick="a > total && b < c">'],
  ['a.html', '<p [title]="total"></p>'],
  ['a.html', '<a href="javascript:total()">'],
  ['a.html', '<p>@if (total) { }</p>'],
  ['a.html', '<p><%= total %></p>'],
  ['a.html', '<p>[[ total() ]]</p>'],
  ['a.html', "<p>{{ on ? '<b>' + total() + '</b>' : '' }}</p>"],
  ['a.html', '<!-- <%= total %> -->'],
  ['a.html', '<style>p { width: {{ total }}px }</style>'],
  ['a.vue', '<p>total</p>'],
])('code in %s is kept: %s', ([path, text]) => {
  expect(codeIn(path, text)).toContain('total');
});
