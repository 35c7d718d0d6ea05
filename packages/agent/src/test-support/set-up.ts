import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { type Script, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { expect, onTestFinished } from 'vitest';
import { createSessions, type Equipment, type Session } from '../index.ts';

type Options = Partial<Equipment> & { files?: Record<string, string | Uint8Array>; git?: boolean };

/** A session on a real folder, with the real tools and a scripted model that refuses malformed histories. */
export async function setUp(
  script: Script,
  { files = { 'a.txt': 'one\n' }, git, ...equipment }: Options = {},
) {
  const server = await startModelServer(script);
  const directory = await temporaryProject(files, { git });
  const dataDirectory = temporaryFolder();
  const sessions = createSessions({
    dataDirectory,
    openWorkspace: (info) => openLocalWorkspace(info.directory),
    equip: async (_, workspace) => ({
      model: server.model,
      permissions: {},
      ...equipment,
      tools: { ...codingTools(workspace), ...('tools' in equipment && equipment.tools) },
    }),
  });
  const opened: Session[] = [await sessions.create({ directory })];
  onTestFinished(async () => {
    await Promise.all(opened.map((session) => session.dispose()));
    await server.dispose();
    expect(server.faults).toEqual([]);
  });
  const current = () => opened.at(-1) as Session;
  const folder = join(dataDirectory, 'sessions', current().id);

  return {
    server,
    directory,
    dataDirectory,
    sessions,
    folder,
    logFile: join(folder, 'events.jsonl'),
    get session() {
      return current();
    },
    read: (path: string) => readFileSync(join(directory, path), 'utf8'),
    async run(text = 'Do it', options?: Parameters<Session['prompt']>[1]) {
      await current().prompt(text, options);
      return current().idle();
    },
    /** Closes the session, lets `between` change what it stored, and opens it again. */
    async reopen(between?: () => unknown) {
      await current().dispose();
      await between?.();
      opened.push(await sessions.open(current().id));
    },
    calls: () =>
      current().state.messages.flatMap((message) =>
        message.role === 'assistant' ? message.parts.filter((part) => part.type === 'tool-call') : [],
      ),
    next: (type: string) =>
      new Promise((resolve) => current().subscribe((event) => event.type === type && resolve(event))),
  };
}

export function write(path: string, content: string) {
  return { calls: [{ tool: 'write_file', input: { path, content } }] };
}

export function bash(command: string) {
  return { calls: [{ tool: 'bash', input: { command } }] };
}
