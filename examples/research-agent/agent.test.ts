import { once } from 'node:events';
import { createServer } from 'node:http';
import { callTool, cleanEnvironment, startModelServer } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const PAGES = {
  '/releases': '<nav>Home</nav><main><h2>2.0.0</h2><p>See the <a href="migrate">guide</a>.</main>',
  '/migrate': '<h1>Breaking changes</h1><ul><li><code>parse</code> is now async<li>Node 18 is dropped</ul>',
};

test('it reads the release notes, follows a link, and lists the breaking changes', async () => {
  await using site = createServer((request, response) =>
    response.setHeader('content-type', 'text/html').end(PAGES[request.url]),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${site.address().port}/releases`;
  await using server = await startModelServer(({ last }, step) => {
    if (step === 2) return last.match(/^- .*/gm).join('\n');
    return callTool('web_fetch', { url: step === 0 ? url : /\[guide\]\((.*?)\)/.exec(last)[1] });
  });
  const { stdout } = await execa(process.execPath, [`${import.meta.dirname}/agent.ts`, url, '1.4'], {
    env: { ...cleanEnvironment(), ...server.env },
    extendEnv: false,
  });
  expect(stdout).toBe('- `parse` is now async\n- Node 18 is dropped');
});
