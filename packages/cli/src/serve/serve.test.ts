import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@kerf/client';
import {
  callTool,
  runKerf,
  serveKerf,
  startModelServer,
  temporaryFolder,
  temporaryProject,
} from '@kerf/testing';
import { expect, test, vi } from 'vitest';

async function until(client, id, type, after = 0) {
  for await (const event of client.events(id, { after })) if (event.type === type) return event;
}

test('it prints an address, a random token and a link, and serves the page with no model', async () => {
  const kerf = runKerf(['serve'], { cwd: temporaryFolder() });
  let printed = '';
  for await (const line of kerf) {
    printed += `${line}\n`;
    if (!line.startsWith('Open')) continue;
    const [, url, token] =
      /^Address +(http:\/\/127\.0\.0\.1:\d+)\nToken +(\w{48})\nOpen +\1\/#token=\2\n$/.exec(printed);
    expect(await (await fetch(url)).text()).toContain('<title>Kerf</title>');
    expect(await createClient({ url, token }).health()).toMatchObject({ status: 'ok', modelID: null });
    kerf.kill('SIGINT');
  }
  expect(await kerf).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Open'),
    stderr: expect.stringMatching(/^No model is set[^\n]*$/),
  });
});

test('--no-token needs none, and a bad or taken port is a usage error', async () => {
  const cwd = temporaryFolder();
  await using kerf = await serveKerf(['--no-token'], { cwd });
  expect((await fetch(`${kerf.url}/api/health`)).status).toBe(200);
  for (const port of ['70000', new URL(kerf.url).port]) {
    expect(await runKerf(['serve', '--port', port], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(port),
    });
  }
});

test('a session passes from the command to the server and back', async () => {
  await using model = await startModelServer(['One.', 'Two.', 'Three.']);
  const options = { cwd: await temporaryProject(), env: { ...model.env, HOME: temporaryFolder() } };
  await runKerf(['run', 'First'], options);
  await using kerf = await serveKerf([], options);
  const client = createClient(kerf);
  const [{ id }] = await client.listSessions();
  const { seq } = await client.getSession(id);
  await client.prompt(id, { text: 'Second' });
  const second = await until(client, id, 'turn.finished', seq);
  const third = until(client, id, 'turn.finished', second.seq);
  expect(await runKerf(['run', '--session', id, 'Third'], options)).toMatchObject({
    exitCode: 0,
    stdout: 'Three.',
  });
  expect((await third).summary).toBe('Three.');
  expect(model.requests[2].messages.map(({ text }) => text).join()).toMatch(
    /First.*One.*Second.*Two.*Third/s,
  );
});

test('SIGTERM ends the turn and its command, and the key is in nothing that is sent or logged', async () => {
  const key = 'sk-not-a-real-key-0123456789';
  // A confined command does not know its id on the host, so it is found by its arguments.
  const sleep = `sleep 602.${process.pid}`;
  await using model = await startModelServer([
    { status: 401, message: `Wrong key: ${key}` },
    callTool('bash', { command: `cat notes; ${sleep}` }),
  ]);
  const cwd = await temporaryProject({ notes: `${key}\nThe end of the notes, and well past the key.\n` });
  const logFile = join(temporaryFolder(), 'log');
  const env = { ...model.env, OPENAI_API_KEY: key, KERF_LOG_FILE: logFile, KERF_LOG_LEVEL: 'debug' };
  await using kerf = await serveKerf([], { cwd, env });
  const client = createClient(kerf);
  const { id } = await client.createSession({ directory: cwd });
  await client.prompt(id, { text: 'Fail' });
  await until(client, id, 'turn.finished');
  await client.prompt(id, { text: 'Wait' });
  const events = [];
  for await (const event of client.events(id)) {
    events.push(event);
    if (event.type === 'output.delta' && !events.slice(0, -1).some(({ type }) => type === event.type))
      kerf.process.kill();
    if (event.status === 'interrupted') break;
  }
  const { exitCode, stdout, stderr } = await kerf.process;
  expect(exitCode).toBe(0);
  await vi.waitFor(() => expect(String(execFileSync('ps', ['-eo', 'args=']))).not.toContain(sleep), 30_000);
  expect(JSON.stringify(events)).toMatch(/Wrong key: \[redacted\]/i);
  expect(JSON.stringify([events, stdout, stderr, readFileSync(logFile, 'utf8')])).not.toContain(key);
});

test('a session in the home folder asks before its first call, and only then', async () => {
  const listing = callTool('list_files', {});
  await using model = await startModelServer([listing, listing, 'Listed.']);
  const home = temporaryFolder();
  await using kerf = await serveKerf([], { cwd: home, env: { ...model.env, HOME: home } });
  const client = createClient(kerf);
  const { id } = await client.createSession({ directory: home });
  await client.prompt(id, { text: 'List' });
  const { request } = await until(client, id, 'permission.asked');
  expect(request.reason).toContain('all of your home folder');
  await client.reply(id, request.id, { reply: 'once' });
  expect((await until(client, id, 'turn.finished')).summary).toBe('Listed.');
});
