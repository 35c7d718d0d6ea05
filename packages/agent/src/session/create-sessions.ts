import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { releaseSnapshots, removeJournals } from '@kerf/sandbox/changes';
import { applyEvents, emptyState, sandboxPolicySchema } from '@kerf/schema';
import { callback, parseInput, parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { z } from 'zod';
import { adoptTurn } from '../changes/adopt-turn.ts';
import { pruneCopies } from '../changes/prune.ts';
import { journalsIn, snapshotOwner, turnChanges } from '../changes/turn-changes.ts';
import { type ChangePlace, diffOfTurns } from '../changes/turn-record.ts';
import { type EventLog, openEventLog, startEventLog } from '../log/event-log.ts';
import { fileStore } from '../log/file-store.ts';
import { memoryStore } from '../log/memory-store.ts';
import { retryWhileReleasing } from '../log/session-lock.ts';
import { BUILD_AGENT } from './agents.ts';
import type { Session, SessionClient, Sessions, SessionsOptions } from './contract.ts';
import type { fileFinder } from './find-files.ts';
import { detailsSchema, openSession } from './open-session.ts';
import { recoverSubagents } from './recover.ts';

const optionsSchema = z.object({
  dataDirectory: z.string().min(1).optional(),
  openWorkspace: callback(),
  openHostWorkspace: callback().optional(),
  equip: callback(),
  commands: callback().optional(),
});
const PRUNE_AFTER_MS = 30 * 24 * 60 * 60_000;
const pruneSchema = z.object({ olderThanMs: z.number().min(0).default(PRUNE_AFTER_MS) });
const newSessionSchema = detailsSchema.extend({
  directory: z.string().min(1),
  sandbox: sandboxPolicySchema.optional(),
  parentID: z.string().min(1).optional(),
});

const forkSchema = newSessionSchema
  .pick({ directory: true, sandbox: true, parentID: true })
  .partial()
  .extend({ turns: z.int().min(0).optional() });
const searchSchema = z.object({ query: z.string().max(1000), limit: z.int().min(1).max(1000).default(20) });
const formatSchema = z.enum(['markdown', 'html']).default('markdown');

const newID = (): string => randomBytes(6).toString('hex');

/** Creates a store of sessions that survive a crash, ask for approval, compact their context and can be undone. */
export function createSessions(given: SessionsOptions): Sessions {
  parseOptions('createSessions', optionsSchema, given);
  const dataDirectory = given.dataDirectory && resolve(given.dataDirectory);
  const options = { ...given, dataDirectory };
  const store = dataDirectory ? fileStore(dataDirectory) : memoryStore();
  const openFolder = options.openHostWorkspace ?? options.openWorkspace;

  function createLog(details: unknown, parent?: EventLog): EventLog {
    const { agent = BUILD_AGENT.name, ...rest } = parseInput('the session', newSessionSchema, details);
    return startEventLog(store, newID(), { ...rest, agent }, parent);
  }

  const start = (log: EventLog, client?: SessionClient): Promise<Session> =>
    openSession(log, options, {
      sessions,
      client,
      createChildLog: (details) => createLog({ ...details, directory: log.state.info.directory }, log),
    });

  /** A session's own folder may be gone, and the snapshots need only some workspace to run git in. */
  const openAnyFolder = (directory: string): Promise<Workspace> =>
    openFolder({ ...emptyState().info, directory });

  let finder: Promise<ReturnType<typeof fileFinder>> | undefined;

  const sessions: Sessions = {
    list: async () =>
      store
        .list()
        .filter(({ parentID }) => !parentID)
        .sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1)),
    create: async (details) => start(createLog(details), details.client),
    async open(id, { client } = {}) {
      const log = openEventLog(await retryWhileReleasing(() => store.open(id)));
      recoverSubagents(log, store);
      return start(log, client);
    },
    async fork(id, given = {}) {
      const choice = parseInput('fork', forkSchema, given);
      return (await import('./fork.ts')).forkSession(store, id, newID(), choice);
    },
    async export(id, format) {
      const isHtml = parseInput('the format', formatSchema, format) === 'html';
      const state = applyEvents(emptyState(), store.read(id, 0));
      const blocks = (await import('../export/outline.ts')).outlineOf(state, (path) =>
        store.readOutput(id, path),
      );
      return isHtml
        ? (await import('../export/html.ts')).toHtml(blocks)
        : (await import('../export/markdown.ts')).toMarkdown(blocks);
    },
    commands: async (directory) =>
      (await import('../commands/run-command.ts')).listCommands((await options.commands?.(directory)) ?? []),
    async findFiles(directory, text, given) {
      const { query, limit } = parseInput('the search', searchSchema, { ...given, query: text });
      finder ??= import('./find-files.ts').then(({ fileFinder }) => fileFinder(openAnyFolder));
      return (await finder)(directory, query, limit);
    },
    events: async (id, after = 0) => store.read(id, after),
    async diff(id, turnID, diffOptions) {
      const state = applyEvents(emptyState(), store.read(id, 0));
      let opening: Promise<Workspace> | undefined;
      return diffOfTurns(
        state,
        { ...diffOptions, turnID },
        {
          changes: store.changes(id),
          readOutput: (path) => store.readOutput(id, path),
          async place() {
            opening ??= openFolder(state.info);
            return { workspace: await opening, dataDirectory };
          },
        },
      ).finally(async () => (await opening)?.dispose());
    },
    async recordEdit({ paths, ...details }, write) {
      const log = createLog(details);
      try {
        await using workspace = await openFolder(log.state.info);
        return await recordEdit(log, { workspace, dataDirectory }, paths, () => write(log.state.info.id));
      } finally {
        log.stored.close();
      }
    },
    async adoptTurn(id, adoption) {
      const log = openEventLog(await retryWhileReleasing(() => store.open(id)));
      try {
        await using workspace = await openFolder(log.state.info);
        await adoptTurn(log, store, { workspace, dataDirectory }, adoption);
      } finally {
        log.stored.close();
      }
    },
    async remove(id) {
      await retryWhileReleasing(() => store.remove(id));
      const [all, removed] = [store.list(), [id]];
      // An attempt is a child, and may have subagents of its own.
      for (const parent of removed)
        removed.push(...all.flatMap((each) => (each.parentID === parent ? each.id : [])));
      for (const child of removed.slice(1)) store.remove(child);
      if (!dataDirectory) return;
      removeJournals(journalsIn(dataDirectory), (name) => name.startsWith(`${id}-`));
      await using workspace = await openAnyFolder(dataDirectory);
      await releaseSnapshots(workspace, dataDirectory, [id, snapshotOwner(id)]);
    },
    async prune(given = {}) {
      const { olderThanMs } = parseInput('prune', pruneSchema, given);
      if (!dataDirectory || !existsSync(dataDirectory)) return { freedBytes: 0, sessions: 0 };
      await using workspace = await openAnyFolder(dataDirectory);
      return await pruneCopies(store, workspace, dataDirectory, Date.now() - olderThanMs);
    },
  };
  return sessions;
}

/** Logs `write` as a turn. */
async function recordEdit<Result>(
  log: EventLog,
  place: ChangePlace,
  paths: readonly string[],
  write: () => Promise<Result>,
): Promise<Result> {
  const turnID = randomUUID();
  log.append({ type: 'turn.started', turnID });
  const changes = turnChanges(log, turnID, place);
  let end: { status: 'done' | 'failed'; summary: string } = { status: 'done', summary: log.state.info.title };
  try {
    await changes.beginPatch(turnID, paths);
    return await write();
  } catch (error) {
    end = { status: 'failed', summary: messageOf(error) };
    throw error;
  } finally {
    const { event, note } = await changes.close();
    if (note) log.append({ type: 'notice', level: 'warn', text: note });
    log.append({ type: 'turn.finished', turnID, ...end, ...event });
  }
}
