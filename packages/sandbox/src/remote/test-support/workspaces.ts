import { randomUUID } from 'node:crypto';
import { SandboxError } from '@kerf/schema';
import { afterAll, onTestFinished } from 'vitest';
import type { Workspace } from '../../workspace.ts';

export const newLabels = () => ({ owner: 'tests', runId: randomUUID(), expiresAt: Date.now() + 900_000 });

/** A workspace that goes when the test ends. */
export async function createForTest(provider, options = {}) {
  const workspace = await provider.create({ labels: newLabels(), ...options });
  onTestFinished(() => workspace.dispose());
  return workspace;
}

export async function sh(workspace, script: string) {
  const { stdout, stderr } = await workspace.exec(['sh', '-c', script]);
  return stdout + stderr;
}

/** Opens the same container for one case after another, emptied each time, since a new one takes seconds. */
export function reusedWorkspace(makeProvider) {
  let created: Promise<Workspace> | undefined;
  afterAll(async () => (await created)?.dispose());
  return async () => {
    created ??= makeProvider().create({ labels: newLabels() });
    const workspace = await created;
    const ending = new AbortController();
    const [children, runs] = [[], []];
    function exec(argv, options) {
      const signal = AbortSignal.any([ending.signal, options?.signal ?? ending.signal]);
      runs.push(workspace.exec(argv, { ...options, signal }));
      return runs.at(-1);
    }
    async function spawn(argv, options) {
      ending.signal.throwIfAborted();
      const child = await workspace.spawn(argv, options);
      children.push(child);
      return child;
    }
    async function dispose() {
      if (ending.signal.aborted) return;
      ending.abort(new SandboxError('The workspace was disposed of.'));
      await Promise.allSettled([...runs, ...children.map((child) => child.kill())]);
      await sh(
        workspace,
        'chmod -R u+rwX . /kerf; for d in . ~ /kerf/scratch; do rm -rf $d/* $d/.[!.]* $d/..?*; done',
      );
    }
    return { ...workspace, id: randomUUID(), exec, spawn, dispose, [Symbol.asyncDispose]: dispose };
  };
}
