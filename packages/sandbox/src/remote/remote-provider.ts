import { SandboxError } from '@kerf/schema';
import type { SandboxProvider } from '../provider.ts';
import type { Engine } from './engine.ts';
import { isContainerId, newContainerId } from './labels.ts';
import { remoteWorkspace } from './remote-workspace.ts';

/** A provider that gives each workspace one of the engine's containers. */
export function remoteProvider(name: string, engine: Engine): SandboxProvider {
  return {
    name,
    async create({ labels, image, signal }) {
      signal?.throwIfAborted();
      const request = { labels, image, signal };
      await engine.prepare(request).finally(() => signal?.throwIfAborted());
      const id = newContainerId();
      try {
        await engine.start(id, request);
        const workspace = await remoteWorkspace(engine, { id, network: engine.network, isNew: true });
        if (signal?.aborted) await workspace.dispose();
        signal?.throwIfAborted();
        return workspace;
      } catch (error) {
        // The first failure is the one to tell of.
        await engine.remove(id).catch(() => {});
        signal?.throwIfAborted();
        throw error;
      }
    },
    async list() {
      return (await engine.find()).map(({ id, labels }) => ({ id, labels }));
    },
    async attach(id) {
      const [found] = isContainerId(id) ? await engine.find(id) : [];
      if (found) return remoteWorkspace(engine, { id, network: found.network, isNew: false });
      throw new SandboxError(`There is no ${name} workspace ${id}. It may have been disposed of.`);
    },
  };
}
