import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createSessions } from '@kerf/agent';
import { createClient } from '@kerf/client';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { type Script, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, onTestFinished } from 'vitest';
import type { ServerOptions } from '../options.ts';
import { startServer } from '../start-server.ts';

export const TOKEN = 'the-token';

/** A server over real sessions and a scripted model, with one session in a small project. Commands ask. */
export async function serve(script: Script = [], options: Partial<ServerOptions> = {}) {
  const model = await startModelServer(script);
  const directory = await temporaryProject({ 'a.txt': 'one\n' });
  const dataDirectory = temporaryFolder();
  const sessionsOnDisk = () =>
    createSessions({
      dataDirectory,
      openWorkspace: (info) => openLocalWorkspace(info.directory),
      equip: async (_, workspace) => ({
        model: model.model,
        tools: codingTools(workspace),
        permissions: { rules: [{ action: 'shell', resource: '*', effect: 'ask' }] },
      }),
    });
  const errors: unknown[] = [];
  const start = async (port?: number) => {
    const server = await startServer({
      sessions: sessionsOnDisk(),
      agents: ['build', 'plan'].map((name) => ({ name, description: `The ${name} agent` })),
      model: { modelID: 'scripted', contextWindow: 128_000, maxOutputTokens: 8192 },
      token: TOKEN,
      directory,
      port,
      onError: (error) => errors.push(error),
      ...options,
    });
    onTestFinished(server.dispose);
    return server;
  };
  onTestFinished(async () => {
    await model.dispose();
    expect(errors).toEqual([]);
  });
  const server = await start();
  const client = createClient({ url: server.url, token: TOKEN });
  const { id } = await client.createSession({ directory });

  /** The events above `after`, up to the first of this type. */
  async function until(type: string, after = 0) {
    const events = [];
    for await (const event of client.events(id, { after })) {
      events.push(event);
      if (event.type === type) break;
    }
    return events;
  }

  async function turn(prompt: string) {
    const { seq } = await client.getSession(id);
    await client.prompt(id, { text: prompt });
    return until('turn.finished', seq);
  }

  /** A request with headers that `fetch` would not send. */
  const open = (method: string, path: string, headers = {}, body?: string) =>
    new Promise<import('node:http').IncomingMessage>((resolve, reject) => {
      const init = { method, path, headers, agent: false };
      request(server.url, init, resolve).on('error', reject).end(body);
    });

  async function raw(method: string, path: string, headers = {}, body?: string) {
    const response = await open(method, path, headers, body);
    const content = await text(response);
    const isJSON = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      headers: response.headers,
      content,
      ...(isJSON && JSON.parse(content).error),
    };
  }

  return { server, client, id, directory, model, sessionsOnDisk, start, until, turn, open, raw };
}

export const AUTHORIZED = { 'x-kerf-token': TOKEN };

/** A reply that starts and then never ends. */
export const ENDLESS = { text: 'word '.repeat(2000), chunkDelayMs: 500 };

export const seqsOf = (events) => events.flatMap((event) => event.seq ?? []);

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
