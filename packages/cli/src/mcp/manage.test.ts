import { hash } from 'node:crypto';
import { globSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { callTool } from '@kerf/testing';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

/** An MCP server that is its own authorization server. Its one tool tells the token that it was sent. */
async function serverWithLogin() {
  const state = { issued: 0, valid: '', challenge: '', strayHeaders: 0, otherTokens: [] };
  const mcp = createMcpHandler(() => {
    const server = new McpServer({ name: 'notes', version: '1' });
    server.registerTool('get', {}, () => ({ content: [{ type: 'text', text: `sent ${state.valid}` }] }));
    return server;
  });
  const http = createServer(async (request, response) => {
    const { method, headers } = request;
    const { pathname, searchParams: query } = new URL(request.url, origin);
    const body = method === 'POST' ? await text(request) : undefined;
    const json = (value, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (pathname !== '/mcp' && headers['x-team']) state.strayHeaders++;
    if (pathname === '/other' && headers.authorization) state.otherTokens.push(headers.authorization);
    if (pathname === '/resource') return json({ resource: `${origin}/mcp`, authorization_servers: [origin] });
    if (pathname === '/.well-known/oauth-authorization-server') {
      return json({
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        registration_endpoint: `${origin}/register`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      });
    }
    if (pathname === '/register') return json({ ...JSON.parse(body), client_id: 'kerf' }, 201);
    if (pathname === '/authorize') {
      state.challenge = query.get('code_challenge');
      const location = `${query.get('redirect_uri')}?code=granted&state=${query.get('state')}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === '/token') {
      const form = new URLSearchParams(body);
      const isRight = form.has('code')
        ? hash('sha256', form.get('code_verifier'), 'base64url') === state.challenge
        : form.get('refresh_token') === `refresh-token-${state.issued}`;
      if (!isRight) return json({ error: 'invalid_grant' }, 400);
      state.valid = `access-token-${++state.issued}`;
      return json({
        access_token: state.valid,
        refresh_token: `refresh-token-${state.issued}`,
        token_type: 'Bearer',
      });
    }
    if (headers.authorization !== `Bearer ${state.valid}`)
      return response
        .writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}/resource"` })
        .end();
    const reply = await mcp.fetch(new Request('http://localhost/mcp', { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).flushHeaders();
    for await (const chunk of reply.body ?? []) response.write(chunk);
    response.end();
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => http.close().closeAllConnections());
  const origin = `http://127.0.0.1:${http.address().port}`;
  return { state, origin };
}

test('a server is added, logged in to, refreshed and removed, and its tokens stay its own', async () => {
  const { state, origin } = await serverWithLogin();
  const { kerf, env, server } = await setUp([callTool('mcp__notes__get'), 'Done.']);
  const list = async () => JSON.parse((await kerf(['mcp', 'list', '--json'])).stdout);
  await kerf(['mcp', 'add', 'notes', `${origin}/mcp`, '--header', 'X-Team: a']);
  await kerf(['mcp', 'add', '-s', 'user', 'other', `${origin}/other`]);
  expect((await list())[0]).toMatchObject({
    status: 'needs-login',
    problem: expect.stringContaining('kerf mcp login notes'),
  });

  const login = kerf(['mcp', 'login', 'notes', '--no-browser']);
  const page = await new Promise((resolve) =>
    login.stderr.on('data', (chunk) => /^http\S+/m.test(chunk) && resolve(/^http\S+/m.exec(chunk)[0])),
  );
  const callback = new URL(page).searchParams.get('redirect_uri');
  expect((await fetch(`${callback}?code=stale&state=other`)).status).toBe(400);
  await fetch(page);
  expect((await login).stdout).toContain('Logged in');
  const stored = () => globSync(join(env.KERF_DATA_DIR, 'mcp-auth/*'));
  expect(stored().map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);

  state.valid = 'expired';
  const { stderr } = await kerf(['run', 'Go'], { env: { KERF_LOG_LEVEL: 'debug' } });
  expect(server.requests[1].last).toBe('sent [redacted]');
  const logs = globSync(join(env.KERF_DATA_DIR, 'sessions/*/events.jsonl')).map((file) => readFileSync(file));
  expect(stderr + logs.join('')).not.toMatch(/(access|refresh)-token-/);
  expect(state).toMatchObject({ issued: 2, strayHeaders: 0, otherTokens: [] });

  await kerf(['mcp', 'remove', 'notes']);
  expect(stored()).toEqual([]);
}, 180_000);

test('a command is saved with its own flags, and doctor says why it is left out', async () => {
  const { kerf, read } = await setUp();
  await kerf('mcp add -e A=1=2 --scope project files -- npx -y files --dir x'.split(' '));
  expect(JSON.parse(read('.mcp.json')).mcpServers).toEqual({
    files: { type: 'stdio', command: 'npx', args: ['-y', 'files', '--dir', 'x'], env: { A: '1=2' } },
  });
  expect((await kerf(['doctor'])).stdout).toMatch(/left out +The MCP server files .*needs --trust/);
});
