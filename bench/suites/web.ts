import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { createGzip } from 'node:zlib';
import { WEB_FETCH_MAX_BYTES, webTools } from '@kerf/tool-web';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import Turndown from 'turndown';
import { contender, race, report, scale } from '../measure.ts';
import { runTool } from '../run-tool.ts';
import { installedManuals, manualPage } from '../web-pages.ts';

const MEMORY_MAX_MB = 200;

const manuals = installedManuals();
const pages = manuals.length >= 5 ? manuals : [manualPage(200_000)];
const sizes: Record<string, number> = {};
const converter = (
  name: string,
  convert: (html: string) => Promise<number> | number,
): ReturnType<typeof contender> =>
  contender({
    async run() {
      const lengths: number[] = [];
      for (let copy = 0; copy < scale; copy++) for (const page of pages) lengths.push(await convert(page));
      return lengths;
    },
    check(lengths) {
      assert.ok(lengths.every((length) => length > 100));
      sizes[name] = lengths.reduce((sum, length) => sum + length);
    },
  });

const results = await race(
  {
    web_fetch: converter('web_fetch', async (html) => {
      const fetch = async (): Promise<Response> =>
        new Response(html, { headers: { 'content-type': 'text/html' } });
      const { web_fetch } = webTools({ fetch, allowUrl: () => true });
      return (await runTool(web_fetch, { url: 'https://site.test/' })).totalChars;
    }),
    // linkedom is the fastest DOM that Readability runs on.
    'Readability and Turndown': converter('Readability and Turndown', (html) => {
      const { document } = parseHTML(html) as unknown as { document: never };
      const content = new Readability(document).parse()?.content ?? '';
      return new Turndown({ codeBlockStyle: 'fenced' }).turndown(content).length;
    }),
  },
  { rounds: 5 },
);
const kind = pages === manuals ? 'installed manual pages' : 'made-up manual page';
report(`Converting ${pages.length * scale} ${kind}`, results, { baseline: 'web_fetch' });
console.log('  Characters in:', pages.join('').length * scale, 'and out:', sizes);

const filled = (unit: string): string => unit.repeat(Math.floor((WEB_FETCH_MAX_BYTES - 100) / unit.length));
const HARD_PAGES: Record<string, () => string> = {
  manual: () => manualPage(WEB_FETCH_MAX_BYTES - 1000),
  table: () => `<table>${filled('<tr><td>a<td>b')}`,
  nested: () => filled('<div><ul><li><blockquote>text'),
};
await using server = createServer(({ url = '' }, response) => {
  response.setHeader('content-type', 'text/html');
  const page = HARD_PAGES[url.slice(1)];
  if (page) return void response.end(page());
  const packer = createGzip();
  packer.pipe(response.setHeader('content-encoding', 'gzip'));
  const write = (): unknown => response.destroyed || packer.write(filled('<p>more text'), write);
  write();
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const FETCH_ONE = `
  import { webTools } from '@kerf/tool-web';
  const start = performance.now();
  const { totalChars } = await webTools({ allowUrl: () => true }).web_fetch.execute({ url: process.argv[1] });
  const [ms, megabytes] = [performance.now() - start, process.resourceUsage().maxRSS / 1024].map(Math.round);
  console.log(JSON.stringify({ totalChars, ms, megabytes }));`;
console.log('\nPages of 5 MiB or more, each in a new process');
for (const name of [...Object.keys(HARD_PAGES), 'endless']) {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`;
  // Through a shell, since a process that Node forks starts out with its parent's peak memory.
  const argv = ['-c', '"$@"; exit', 'sh', process.execPath, '--input-type=module', '--eval', FETCH_ONE, url];
  const { stdout } = await promisify(execFile)('/bin/sh', argv, { cwd: import.meta.dirname, env: {} });
  const { totalChars, ms, megabytes } = JSON.parse(stdout);
  console.log(`  ${name.padEnd(28)} ${ms} ms, ${megabytes} MB at the peak, ${totalChars} characters`);
  assert.ok(totalChars > 500_000 && megabytes < MEMORY_MAX_MB);
}
