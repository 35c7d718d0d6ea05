import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import type { SandboxProvider, Workspace } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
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
  /** One that was made confined stays so, whichever provider attaches to it. */
  confined: z.boolean(),
});
type StoredRecord = z.infer<typeof recordSchema>;

/** A provider that makes a temporary folder on this host for each workspace. */
export function localSandbox(options: LocalSandboxOptions = {}): SandboxProvider {
  const { directory, ...settings } = parseOptions('localSandbox', sandboxOptionsSchema, options);
  const store = resolve(directory ?? `${tmpdir()}/kerf-workspaces-${process.getuid?.()}`);

  const open = async ({ id, confined }: StoredRecord, isNew: boolean): Promise<Workspace> => {
    const folder = `${ownFolder(store)}/${id}`;
    const [root, path] = [`${folder}/workspace`, `${folder}/scratch`];
    // An attachment that fails must not delete the workspace.
    let owned = isNew;
    const release = async (): Promise<void> => {
      if (!owned) return;
      if (!isNew) await endMarked(workspaceMark(id));
      // The record goes last, so that what a crash leaves can still be found.
      for (const each of [root, path, folder]) await removeTree(each);
    };
    try {
      for (const each of [root, path]) attempt('make', each, () => mkdirSync(each, { recursive: true }));
      const scratch = { path, temporary: false, prepare() {}, release };
      const confine = settings.confine || confined;
      const workspace = await localWorkspace({ id, root, scratch, store }, { ...settings, confine });
      owned = true;
      return workspace;
    } catch (error) {
      await release();
      throw error;
    }
  };

  return {
    name: settings.confine ? 'confined' : 'local',
    async create({ labels, signal }) {
      signal?.throwIfAborted();
      const id = newWorkspaceId();
      const record = { id, labels, confined: Boolean(settings.confine) };
      attempt('make a workspace in', store, () => {
        mkdirSync(store, { recursive: true, mode: 0o700 });
        mkdirSync(`${ownFolder(store)}/${id}`, { mode: 0o700 });
        writeFileSync(`${store}/${id}/${RECORD}`, JSON.stringify(record));
      });
      return open(record, true);
    },
    async list() {
      const names = attempt('list', store, () => unlessMissing(() => readdirSync(ownFolder(store))));
      const records = (names ?? []).sort().flatMap((name) => readRecord(store, name) ?? []);
      return records.map(({ id, labels }) => ({ id, labels }));
    },
    async attach(id) {
      const record = readRecord(store, id);
      if (record) return open(record, false);
      throw new SandboxError(`There is no workspace ${id} in ${store}. It may have been disposed of.`);
    },
  };
}

/** Anyone can make a folder of a known name in the temporary folder, and could then change what is in it. */
function ownFolder(store: string): string {
  if (statSync(store).uid === process.getuid?.()) return realpathSync.native(store);
  throw new SandboxError(`${store} belongs to another user. Give localSandbox a directory of your own.`);
}

function readRecord(store: string, id: string): StoredRecord | undefined {
  try {
    const record = recordSchema.parse(JSON.parse(readFileSync(`${store}/${id}/${RECORD}`, 'utf8')));
    return record.id === id ? record : undefined;
  } catch {
    return undefined;
  }
}
