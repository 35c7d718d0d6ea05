import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertHtml } from './convert-html.ts';

const url = new URL('https://site.test/docs/page');
const convert = async (html: string, format = 'markdown') =>
  (await convertHtml(html, { url, format })).content;

test.each([
  [
    '<h2>A <a href="#a">title</a> <a href="#a">¶</a></h2><p>one\r\n two<br>three<p><b>bold </b>x',
    '## A title\n\none two\nthree\n\n**bold** x',
  ],
  ['<a href="../a b(c)?x=1&amp;y">a]</a>', '[a\\]](https://site.test/a%20b%28c%29?x=1&y)'],
  [
    '<base href="/v2/"><img src=i.png alt=Plot><img src="data:image/png,a" alt=" b">',
    '![Plot](https://site.test/v2/i.png)b',
  ],
  ['<a href=" JaVa&#9;Script:go()">a</a> <a href="data:text/html,x">b</a>', 'a b'],
  ['<ul><li><p>a<li>b<ol start=3><li>c<li>d</ol></ul>', '- a\n- b\n  3. c\n  4. d'],
  [
    '<pre class=language-py>\nif a &lt; b:\n\n\n\t<b>go</b>("```")<button>Copy</button></pre>',
    '````py\nif a < b:\n\n\n\tgo("```")\n````',
  ],
  ['<pre><div>a</div><div> b</div></pre><code>`<i>x</i></code>', '```\na\n b\n```\n\n`` `x ``'],
  ['<blockquote>a<pre>b\nc</pre></blockquote>', '> a\n> \n> ```\n> b\n> c\n> ```'],
  [
    '<table><caption>C</caption><thead><tr><th colspan=2>a<tbody><tr><td rowspan=2><p>x|y<p>z<td>1<td>2<tr><td>3</table>',
    'C\n\n| a |  | |\n| --- | --- | --- |\n| x\\|y<br>z | 1 | 2 |\n|  | 3 |',
  ],
  [
    '<table><tr><th>In<th>Out<tr><td><pre>a |\n b</pre><td>1<tr><td>c<td>2</table>',
    'In\n\n```\na |\n b\n```\n\nOut\n\n1\n\nIn\n\nc\n\nOut\n\n2',
  ],
  ['<table><tr><th>Use<td><pre>a\nb</pre><tr><th>Since<td>2</table>', 'Use\n\n```\na\nb\n```\n\nSince\n\n2'],
  ['<table><tr><td><h1>T</h1><td><table><tr><td>a<td>b</table></table>', '# T\n\n| a | b |\n| --- | --- |'],
  [
    '<script src="a"/><style>p{}</style><script>"<p>x"</script><svg><title>i</title></svg><!-- c -->kept',
    'kept',
  ],
  [
    '<header>Site</header><h1>T</h1><p>Advert<main><nav>n</nav><aside>Note</aside>text</main><footer>f',
    '# T\n\nNote\n\ntext',
  ],
  ['<div class="sidebar"><a href=/>Home</a></div><form><p>text</form><div id=footer>©</div>', 'text'],
  [
    '<div class="has-sidebar"><section id=navigation><h2>Navigation</h2>How to.</section></div>',
    '## Navigation\n\nHow to.',
  ],
  ['<main></main><p>outside', 'outside'],
  ['<nav>only this</nav><noscript>and this</noscript>', 'only this\n\nand this'],
])('%j', async (html, markdown) => {
  expect(await convert(html)).toBe(markdown);
});

test('each line of a long quotation is marked once', async () => {
  const markdown = await convert(`<blockquote><ul><li>${'ab<br>c<p>'.repeat(9000)}`);
  expect(markdown).toBe(`> - ${Array(9000).fill('ab\n>   c').join('\n> \n>   ')}`);
});

test('text has no marks', async () => {
  const html = '<h1>T</h1><p><a href=/><b>a</b></a> <code>b</code><pre>c\n d</pre>';
  expect(await convert(html, 'text')).toBe('T\n\na b\n\nc\n d');
});

test.each(['div', 'blockquote', 'ul><li', 'b', 'table><tr><td'])(
  'deep <%s> keeps its text, and stays small',
  async (tag) => {
    const markdown = await convert(`${`<${tag}>x `.repeat(5000)}<script>hidden</script>`);
    expect([markdown.match(/x/g).length, markdown.length < 150_000, markdown.includes('hidden')]).toEqual([
      5000,
      true,
      false,
    ]);
  },
);

test('a page that would grow without bound is refused', async () => {
  const links = `<base href="/${'a'.repeat(8000)}/">${'<a href=b>c</a>'.repeat(2000)}`;
  await expect(convert(links)).rejects.toMatchObject({ code: 'web_request' });
  const names = `<table><tr><th>${'a'.repeat(8000)}${'<tr><td><pre>b</pre>'.repeat(2000)}`;
  await expect(convert(names)).rejects.toMatchObject({ code: 'web_request' });
});

test('no word is lost or repeated, however the tags are tangled', async () => {
  const name = fc.constantFrom(
    ...'p div h2 a b code pre ul li dd table caption tr td th blockquote br'.split(' '),
  );
  const piece = fc.oneof(
    name.map((tag) => `<${tag}>`),
    name.map((tag) => `</${tag}>`),
    fc.constant('word'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 60, size: 'max' }),
      fc.constantFrom('markdown', 'text'),
      async (pieces, format) => {
        const html = pieces.map((one, index) => (one === 'word' ? ` w${index} ` : one)).join('');
        const wordsOf = (text: string) => {
          const words = text.match(/w\d+/g) ?? [];
          // A column's name stands before each of its cells in a table that holds code.
          return (/<th>/.test(html) && /<pre>/.test(html) ? [...new Set(words)] : words).sort();
        };
        expect(wordsOf(await convert(html, format))).toEqual(wordsOf(html));
      },
    ),
  );
});
