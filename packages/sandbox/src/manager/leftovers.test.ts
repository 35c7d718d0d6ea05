import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { withStagingFolder } from './copy/staging-folder.ts';
import { listWorkspaces, pruneWorkspaces } from './leftovers.ts';
import { distantProvider, setUp } from './test-support/set-up.ts';

/** What a process that died leaves: a workspace that no manager knows. */
function leave(provider, labels = {}) {
  return provider.create({
    labels: { owner: 'us', runId: 'run', expiresAt: Date.now() + 600_000, ...labels },
  });
}

test("a new manager attaches to its run's workspaces, and to no other", async () => {
  const provider = distantProvider();
  const left = await leave(provider);
  const others = [await leave(provider, { owner: 'them' }), await leave(provider, { runId: 'other' })];
  await left.writeFile('work.txt', 'kept');
  const { run } = setUp({ provider, owner: 'us' });
  const [attached, again] = await Promise.all([run.get(), run.get(left.id)]);
  expect(again).toBe(attached);
  expect(Buffer.from(await attached.readBytes('work.txt')).toString()).toBe('kept');
  for (const { id } of others) await expect(run.get(id)).rejects.toThrow('not found');
});

test('disposing of a run removes what an earlier process left of it', async () => {
  const provider = distantProvider();
  await leave(provider);
  await setUp({ provider, owner: 'us' }).run.dispose();
  expect(await provider.list()).toEqual([]);
});

test("pruning takes the expired, or those picked, and never another owner's", async () => {
  const provider = distantProvider();
  const [fresh, old] = [await leave(provider), await leave(provider, { expiresAt: 1 })];
  const theirs = await leave(provider, { owner: 'them', expiresAt: 1 });
  expect(await listWorkspaces(provider, { owner: 'us' })).toHaveLength(2);
  expect((await pruneWorkspaces(provider, { owner: 'us' })).removed).toMatchObject([{ id: old.id }]);
  expect((await pruneWorkspaces(provider, { owner: 'us', where: () => true })).removed).toMatchObject([
    { id: fresh.id },
  ]);
  expect(await provider.list()).toMatchObject([{ id: theirs.id }]);
});

test('one that will not go stops no other', async () => {
  const inner = distantProvider();
  const [stuck, other] = [await leave(inner, { expiresAt: 1 }), await leave(inner, { expiresAt: 1 })];
  const attach = (id) => (id === stuck.id ? Promise.reject(new Error('busy')) : inner.attach(id));
  expect(await pruneWorkspaces({ ...inner, attach }, { owner: 'us' })).toMatchObject({
    removed: [{ id: other.id }],
    failed: [{ id: stuck.id, message: 'busy' }],
  });
});

test("pruning removes a dead process's staging folder, and leaves a live one's", async () => {
  const dead = mkdtempSync(`${tmpdir()}/kerf-staging-${process.getuid()}-${spawnSync('true').pid}-`);
  await withStagingFolder(async (live) => {
    await pruneWorkspaces(distantProvider());
    expect([existsSync(dead), existsSync(live)]).toEqual([false, true]);
  });
});
