import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import type { SandboxProvider, Workspace, WorkspaceInfo } from '@kerf/sandbox';
import { SandboxError } from '@kerf/schema';
import { files } from './files.ts';
import { endMarked, programs } from './programs.ts';

/** Gives each workspace a folder in `store`. It isolates nothing: it is here to show the contract. */
export function folderSandbox(store: string): SandboxProvider {
  async function list(): Promise<WorkspaceInfo[]> {
    const records = (await readdir(store)).filter((name) => name.endsWith('.json'));
    return Promise.all(records.map(async (name) => JSON.parse(await readFile(`${store}/${name}`, 'utf8'))));
  }

  return {
    name: 'folder',
    list,
    async create({ labels, signal }) {
      signal?.throwIfAborted();
      const id = randomUUID();
      await writeFile(`${store}/${id}.json`, JSON.stringify({ id, labels }));
      return open(await realpath(store), id);
    },
    async attach(id) {
      if ((await list()).some((info) => info.id === id)) return open(await realpath(store), id);
      throw new SandboxError(`There is no workspace ${id}.`);
    },
  };
}

async function open(store: string, id: string): Promise<Workspace> {
  const [root, scratch] = [`${store}/${id}/root`, `${store}/${id}/scratch`];
  for (const folder of [root, scratch]) await mkdir(folder, { recursive: true });
  let disposed = false;

  function absolute(path: string): string {
    if (disposed) throw new SandboxError(`The workspace ${id} was disposed of.`);
    return path.startsWith('/') ? path : `${root}/${path}`;
  }

  async function dispose(): Promise<void> {
    disposed = true;
    await endMarked(id);
    for (const name of [id, `${id}.json`]) await rm(`${store}/${name}`, { recursive: true, force: true });
  }

  return {
    id,
    root,
    scratch,
    ...files(absolute),
    ...programs(absolute, id),
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}
