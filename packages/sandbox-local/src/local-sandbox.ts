import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import type { SandboxProvider, Workspace, WorkspaceInfo } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/internal';
import { z } from 'zod';
import { attempt, unlessMissing } from './files/file-error.ts';
import { removeTree } from './files/remove-tree.ts';
import { localWorkspace, newWorkspaceId } from './local-workspace.ts';
import { type LocalSandboxOptions, sandboxOptionsSchema } from './options.ts';
import { workspaceMark } from './processes/launcher.ts';
import { endMarked } from './processes/watchdog.ts';

const RECORD = 'kerf-workspace.json';

const recordSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{12}$/),
  labels: z.object({ owner: z.string(), runId: z.string(), expiresAt: z.number() }),
});

/** A provider that makes a temporary folder on this host for each workspace. */
export function localSandbox(options: LocalSandboxOptions = {}): SandboxProvider {
  const { directory, ...settings } = parseOptions('localSandbox', sandboxOptionsSchema, options);
  const store = resolve(directory ?? `${tmpdir()}/kerf-workspaces-${process.getuid?.()}`);

  const open = async (id: string, isNew: boolean): Promise<Workspace> => {
    const folder = `${ownFolder(store)}/${id}`;
    const [root, scratch] = [`${folder}/workspace`, `${folder}/scratch`];
    const release = async (): Promise<void> => {
      if (!isNew) await endMarked(workspaceMark(id));
      // The record goes last, so that what a crash leaves can still be found.
      for (const path of [root, scratch, folder]) await removeTree(path);
    };
    try {
      for (const path of [root, scratch]) attempt('make', path, () => mkdirSync(path, { recursive: true }));
      return localWorkspace(
        { id, root, scratch: { path: scratch, temporary: false, prepare() {}, release } },
        settings,
      );
    } catch (error) {
      if (isNew) await release();
      throw error;
    }
  };

  return {
    name: 'local',
    async create({ labels, signal }) {
      signal?.throwIfAborted();
      const id = newWorkspaceId();
      attempt('make a workspace in', store, () => {
        mkdirSync(store, { recursive: true, mode: 0o700 });
        mkdirSync(`${ownFolder(store)}/${id}`, { mode: 0o700 });
        writeFileSync(`${store}/${id}/${RECORD}`, JSON.stringify({ id, labels }));
      });
      return open(id, true);
    },
    async list() {
      const names = attempt('list', store, () => unlessMissing(() => readdirSync(ownFolder(store))));
      return (names ?? []).sort().flatMap((name) => readRecord(store, name) ?? []);
    },
    async attach(id) {
      if (readRecord(store, id)) return open(id, false);
      throw new SandboxError(`There is no workspace ${id} in ${store}. It may have been disposed of.`);
    },
  };
}

/** Anyone can make a folder of a known name in the temporary folder, and could then change what is in it. */
function ownFolder(store: string): string {
  if (statSync(store).uid === process.getuid?.()) return realpathSync.native(store);
  throw new SandboxError(`${store} belongs to another user. Give localSandbox a directory of your own.`);
}

function readRecord(store: string, id: string): WorkspaceInfo | undefined {
  try {
    const record = recordSchema.parse(JSON.parse(readFileSync(`${store}/${id}/${RECORD}`, 'utf8')));
    return record.id === id ? record : undefined;
  } catch {
    return undefined;
  }
}
