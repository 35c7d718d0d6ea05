import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makePdf, serveKerf, startModelServer, temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const PDF = makePdf('The total is 42');
const FILES = { 'notes.md': '\uFEFFkiwi\r\n', 'shot.png': PNG, 'spec.pdf': PDF, host: 'not meant' };
const sent = (request) => JSON.stringify(request?.body);

function addProviders(env, providers): void {
  writeFiles(env.XDG_CONFIG_HOME, { 'kerf/settings.json': JSON.stringify({ providers }) });
}

test('text, an image and a PDF reach each API, from the log alone, after a resume and a switch', async () => {
  await using server = await startModelServer(() => 'Seen.', { strict: true });
  const { kerf, env, cwd } = await setUp([], FILES);
  const apis = ['openai-chat', 'anthropic', 'openai-responses', 'google'];
  addProviders(
    env,
    Object.fromEntries(apis.map((api) => [`my-${api}`, { api, baseUrl: server.url, models: ['m'] }])),
  );
  const task = 'Compare @notes.md, with @spec.pdf. Ask me@host about @nothing';
  const first = await kerf(['run', task, '--attach', 'shot.png', '--model', 'my-openai-chat/m']);
  expect(first.stderr).toContain('Attached shot.png, notes.md, spec.pdf\n');
  for (const name of Object.keys(FILES)) rmSync(join(cwd, name));
  for (const api of apis.slice(1)) await kerf(['run', '--continue', 'Again', '--model', `my-${api}/m`]);

  expect([server.faults, server.requests.map(({ api }) => api)]).toEqual([[], apis]);
  for (const request of server.requests) {
    for (const part of ['kiwi', PNG.toString('base64'), PDF.toString('base64')])
      expect(sent(request)).toContain(part);
    expect(sent(request)).not.toMatch(/not meant|\uFEFF/);
  }
});

test('a guarded, denied or outside file is not sent without approval', async () => {
  const permissions = [{ action: 'read', resource: 'private.txt', effect: 'deny' }];
  const files = {
    '.env': 'A=guarded-text',
    'private.txt': 'denied-text',
    '.kerf/settings.json': JSON.stringify({ permissions }),
  };
  const { kerf, server, cwd } = await setUp(() => 'Seen.', files);
  const outside = temporaryFolder();
  writeFiles(outside, { 'far.txt': 'outside-text' });
  symlinkSync(join(outside, 'far.txt'), join(cwd, 'link.txt'));

  const refused = await kerf(['run', 'go', '--attach', join(outside, 'far.txt')]);
  expect([refused.exitCode, server.requests]).toEqual([1, []]);
  expect(refused.stderr).toMatch(/--add-dir[\s\S]*far.txt was not attached/);
  const task = 'Read @.env @private.txt @link.txt';
  expect((await kerf(['run', task])).stderr.match(/was not attached/g)).toHaveLength(3);
  expect(sent(server.requests[0])).not.toMatch(/(guarded|denied|outside)-text/);
  await kerf(['run', task, '--yes']);
  expect(sent(server.requests[1]).match(/(guarded|denied|outside)-text/g)).toEqual([
    'guarded-text',
    'outside-text',
  ]);
});

test('a model that takes neither fails on an image, and gets the text of a PDF', async () => {
  const { kerf, server, env } = await setUp(() => 'Seen.', FILES);
  addProviders(env, { openai: { models: { scripted: { abilities: { images: false, pdf: false } } } } });
  const image = await kerf(['run', 'go', '--attach', 'shot.png']);
  expect([image.exitCode, server.requests]).toEqual([1, []]);
  expect(image.stderr).toContain("shot.png was not attached. openai/scripted can't take images");
  expect((await kerf(['run', '@spec.pdf'])).stderr).toContain('gets only the text of spec.pdf');
  expect(sent(server.requests[0])).toContain('The total is 42');
});

test('when the endpoint itself refuses them, the person is told what the model got', async () => {
  const { kerf, server } = await setUp((request) => {
    if (sent(request).includes('file_data')) return { status: 400, message: 'invalid message format' };
    return sent(request).includes('image_url')
      ? { status: 400, message: 'image input is not supported' }
      : 'Seen.';
  }, FILES);
  const { stdout, stderr } = await kerf(['run', '@spec.pdf @shot.png']);
  expect(stdout).toBe('Seen.');
  expect(stderr).toMatch(/only the text of spec.pdf[\s\S]*can't take the image shot.png/);
  expect(sent(server.requests.at(-1))).toContain('The total is 42');
});

test.each([
  ['a binary file', Buffer.from([0, 1, 2, 255, 254, 0]), /not text, a PDF, or a PNG/],
  ['a large image', Buffer.concat([PNG, Buffer.alloc(5 * 1024 * 1024)]), /limit for an image is 5 MiB/],
  ['more text than fits', 'word '.repeat(100_000), /context window has room for/],
  ['a broken PDF', '%PDF-1.4 and no more', /PDF that can't be read/],
])('%s is refused before any request', async (_name, content, message) => {
  const { kerf, server } = await setUp([], { file: content });
  const { exitCode, stderr } = await kerf(['run', 'go', '--attach', 'file']);
  expect([exitCode, server.requests]).toEqual([1, []]);
  expect(stderr).toMatch(message);
});

test('attachments are still seen after a compaction', async () => {
  const long = { text: 'word '.repeat(9000), usage: { input: 9000, output: 15_000 } };
  const { kerf, server } = await setUp([long, 'A summary.', 'Seen.'], FILES);
  const env = { OPENAI_MODEL_CONTEXT_WINDOW: '24000' };
  await kerf(['run', '@notes.md @shot.png'], { env });
  expect((await kerf(['run', '--continue', 'Again'], { env })).stderr).toContain('was summarised');
  for (const part of ['A summary.', 'kiwi', PNG.toString('base64')])
    expect(sent(server.requests[2])).toContain(part);
});

test('the server attaches files, and switches the model', async () => {
  const { server, cwd, env } = await setUp(() => 'Seen.', FILES);
  await using kerf = await serveKerf([], { cwd, env });
  const call = async (method, path, body?) => {
    const headers = { authorization: `Bearer ${kerf.token}`, 'content-type': 'application/json' };
    return (
      await fetch(`${kerf.url}/api/sessions${path}`, { method, headers, body: JSON.stringify(body) })
    ).json();
  };
  const { id } = await call('POST', '', { directory: '.', model: 'openai/first' });
  expect(JSON.stringify(await call('PATCH', `/${id}`, { model: 'groq/m' }))).toContain(
    'GROQ_API_KEY is not set',
  );
  expect(await call('PATCH', `/${id}`, { model: 'second' })).toMatchObject({ model: 'openai/second' });
  await call('POST', `/${id}/prompt`, { text: 'See @notes.md', attach: ['shot.png'] });
  await expect.poll(() => server.requests[0]?.body.model, { timeout: 20_000 }).toBe('second');
  for (const part of ['kiwi', PNG.toString('base64')]) expect(sent(server.requests[0])).toContain(part);
});
