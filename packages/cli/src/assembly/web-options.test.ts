import { once } from 'node:events';
import { createServer } from 'node:http';
import { callTool, writeFiles } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { webOptions } from '../../../runtime/src/assembly/tools.ts';
import { setUp } from '../test-support/set-up.ts';

const optionsFor = (...allowUrls: string[]) => webOptions({ allowUrls, allowAddresses: [] });

test('an entry of allowUrls covers what lies below it, and leaves the rest to the check', () => {
  const { allowUrl } = optionsFor('http://localhost:3000', 'https://wiki.test/docs');
  const allowed = ['http://localhost:3000/a?b', 'https://wiki.test/docs', 'https://wiki.test/docs/a'];
  const others = ['http://localhost:30001', 'https://wiki.test.other.test/docs', 'https://wiki.test/docs2'];
  expect([...allowed, ...others].filter((url) => allowUrl(new URL(url)) !== undefined)).toEqual(allowed);
});

test('kerf run fetches what the settings allow, and its rules hold at a redirect', async () => {
  const asked = [];
  const site = createServer(({ url }, response) => {
    asked.push(url);
    if (url.startsWith('/to/')) response.writeHead(302, { location: url.slice(3) });
    response.end(`Page ${url}`);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const calls = ['open', 'denied', 'held'].map((page) =>
    callTool('web_fetch', { url: `${origin}/to/${page}` }),
  );
  const { kerf, env, server } = await setUp([...calls, 'Done.']);
  const permissions = [
    { action: 'fetch', resource: '*/denied', effect: 'deny' },
    { action: 'fetch', resource: '*/held', effect: 'ask' },
    { action: 'fetch', resource: '*/to/*', effect: 'allow' },
  ];
  const settings = { web: { allowUrls: [origin] }, permissions };
  await writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify(settings) });
  await kerf(['run', 'Read']);
  expect(asked).toEqual(['/to/open', '/open', '/to/denied', '/to/held']);
  expect(server.requests[1].last).toContain('Page /open');
  expect(server.requests[3].last).toContain(`redirects to ${origin}/held`);
});

test('an entry that is no URL is refused', () => {
  expect(() => optionsFor('localhost:3000')).toThrow('Write a whole URL');
});
