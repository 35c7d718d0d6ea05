import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { SandboxProvider, WorkspaceLabels } from '../provider.ts';
import { assertFails, heartbeat, textOf, untilBeating } from './probes.ts';

export function newLabels(): WorkspaceLabels {
  // Labels are any text, whatever the engine allows in its own.
  return { owner: 'suite@kerf', runId: `run/${randomUUID()} größe`, expiresAt: Date.now() + 600_000 };
}

type Check = (provider: SandboxProvider, another: SandboxProvider) => Promise<void>;

export const LIFECYCLE_CHECKS: Record<string, Check> = {
  async 'workspaces are apart, and another provider can list them and attach'(provider, another) {
    const labels = newLabels();
    const first = await provider.create({ labels });
    try {
      await first.writeFile('mine', 'first');
      const second = await provider.create({ labels });
      const seen = await second.stat('mine').finally(() => second.dispose());
      assert.equal(seen, undefined);
      const listed = (await another.list()).filter((info) => info.labels.runId === labels.runId);
      assert.deepEqual(
        listed.map((info) => [info.id, info.labels]),
        [[first.id, labels]],
      );

      const attached = await another.attach(first.id);
      const content = await textOf(attached, 'mine').finally(() => attached.dispose());
      assert.deepEqual([attached.id, attached.root, content], [first.id, first.root, 'first']);
      assert.ok((await provider.list()).every(({ id }) => id !== first.id));
    } finally {
      await first.dispose();
    }
  },

  async 'dispose ends its programs and deletes the workspace, and may be called again'(provider) {
    const workspace = await provider.create({ labels: newLabels() });
    try {
      const child = await workspace.spawn(['sh', '-c', heartbeat('beat')]);
      const ended = child.exited.catch(() => 'with its workspace');
      await untilBeating(workspace, 'beat');
      await workspace[Symbol.asyncDispose]();
      assert.notEqual(await ended, 0);
    } finally {
      await workspace.dispose();
    }
    await assertFails(workspace.exec(['true']));
    await assertFails(workspace.writeFile('late', ''));
    await assertFails(provider.attach(workspace.id));
  },

  async 'an aborted create leaves nothing, and an unknown id is refused'(provider) {
    const labels = newLabels();
    const signal = AbortSignal.abort(new Error('Enough.'));
    await assert.rejects(provider.create({ labels, signal }), (error) => error === signal.reason);
    assert.ok((await provider.list()).every((info) => info.labels.runId !== labels.runId));
    for (const id of ['no-such-workspace', '..', '']) await assertFails(provider.attach(id));
  },
};
