import { callTool } from '@kerf/testing';
import { expect, test } from 'vitest';
import { seen, send, startKerf, startSession, withBrowser } from '../test-support/page-test.ts';

const newPage = withBrowser();

test('text from a model or a file loads nothing and runs nothing', async () => {
  const tag = '<img src="/loaded" onerror="window.ran = 1"><script>window.ran = 1</script>';
  const text = [
    tag,
    '![remote](https://images.invalid/a.png) ![own](/loaded) ![by name][a]\n\n[a]: //images.invalid/b.png',
    '[script](javascript:window.ran=1) [mixed](JaVaScRiPt:window.ran=1) <javascript:window.ran=1> [data](data:text/html,x)',
    '[fine](https://docs.invalid/) <iframe src="/loaded"></iframe> <style>* { display: none }</style>',
    `\`\`\`html\n${tag}\n\`\`\``,
  ].join('\n\n');
  const script = [
    callTool('grep', { pattern: 'onerror' }),
    callTool('bash', { command: `cat a.html # \u202Ehidden` }),
    { text: `${'>'.repeat(3000)} deep`, calls: [{ tool: 'edit_file', input: { path: 1, oldString: {} } }] },
    text,
  ];
  const [page, kerf] = await Promise.all([newPage(), startKerf(script, { 'a.html': tag })]);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await startSession(page, kerf.link);
  await send(page, tag);
  await page.locator('.turn-end').waitFor();
  await seen(page, '‹U+202E›hidden');
  await page.getByText('script mixed').click({ position: { x: 5, y: 5 } });

  const thread = page.locator('.viewport');
  expect((await thread.innerText()).split(tag)).toHaveLength(6);
  expect(await thread.locator('img, script, iframe, style').count()).toBe(0);
  expect(
    await thread.locator('a').evaluateAll((links) => links.map(({ href, rel }) => `${href} ${rel}`)),
  ).toEqual([
    'https://images.invalid/a.png noopener noreferrer',
    'https://docs.invalid/ noopener noreferrer',
  ]);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(requested.filter((url) => !url.startsWith(kerf.url) || url.includes('loaded'))).toEqual([]);
});

test('past their limits, a reply and a block of code are shown plain and whole', async () => {
  const code = `\`\`\`js\n${'let a;'.repeat(3400)}last\n\`\`\``;
  const script = [
    { text: code, calls: [{ tool: 'glob', input: { pattern: '*' } }] },
    `**${'word '.repeat(20_000)}end**`,
  ];
  const [page, kerf] = await Promise.all([newPage(), startKerf(script)]);
  await startSession(page, kerf.link);
  await send(page, 'Go');
  await page.locator('.turn-end').waitFor();
  expect(await page.locator('.code-block pre').innerHTML()).toMatch(/^(let a;){3400}last\n$/);
  expect(await page.locator('.markdown').last().textContent()).toBe(script[1]);
});
