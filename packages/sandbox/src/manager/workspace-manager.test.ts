import { existsSync } from 'node:fs';
import { ConfigError, SandboxError } from '@kerf/schema';
import { describe, expect, test } from 'vitest';
import { distantProvider, setUp } from './test-support/set-up.ts';
import { createWorkspaceManager } from './workspace-manager.ts';

describe('a run', () => {
  test('needs no id with one workspace, and lists them with several', async () => {
    const { run } = setUp();
    await expect(run.get()).rejects.toThrow('Call create_workspace');
    const first = await run.create();
    expect(await run.get()).toBe(first);
    const second = await run.create();
    await expect(run.get()).rejects.toThrow(`${first.id}, ${second.id}`);
    await first.dispose();
    expect(await run.get()).toBe(second);
  });

  test("does not find another run's workspace, and takes only its own when it goes", async () => {
    const { manager, run } = setUp();
    const [mine, theirs] = [await run.create(), await manager.forRun('other').create()];
    await expect(run.get(theirs.id)).rejects.toThrow('not found');
    expect(manager.forRun('run')).toBe(run);
    await run[Symbol.asyncDispose]();
    expect([existsSync(mine.root), existsSync(theirs.root)]).toEqual([false, true]);
    await expect(run.create()).rejects.toThrow('disposed of');
    await expect(manager.forRun('run').create()).resolves.toBeDefined();
  });

  test('holds its limit against calls made at once', async () => {
    const { run, provider } = setUp({ maxWorkspacesPerRun: 2 });
    const results = await Promise.allSettled([run.create(), run.create(), run.create()]);
    expect(results[2].reason.message).toContain('limit of 2');
    expect(await provider.list()).toHaveLength(2);
    await results[0].value.dispose();
    await expect(run.create()).resolves.toBeDefined();
  });

  test('leaves nothing when it is disposed of while it creates', async () => {
    const inner = distantProvider();
    let disposal: Promise<void>;
    const create = async (options) => {
      const workspace = await inner.create(options);
      disposal = run.dispose();
      return workspace;
    };
    const { run } = setUp({ provider: { ...inner, create } });
    await expect(run.create()).rejects.toThrow('disposed of');
    await disposal;
    expect(await inner.list()).toEqual([]);
  });

  test('labels its workspaces, and passes on the image that the program names', async () => {
    const inner = distantProvider();
    const images = [];
    const create = (options) => images.push(options.image) && inner.create(options);
    const { run, call } = setUp({ provider: { ...inner, create }, owner: 'team', lifetimeMs: 60_000 });
    const start = Date.now();
    await run.create({ image: 'ours' });
    await call('create_workspace', { image: 'theirs' });
    expect(images).toEqual(['ours', undefined]);
    const [{ labels }] = await inner.list();
    expect(labels).toMatchObject({ owner: 'team', runId: 'run' });
    expect(labels.expiresAt - 60_000).toSatisfy((made) => made >= start && made <= Date.now());
  });

  test('reports a provider that is down once, and works when it is back', async () => {
    const inner = distantProvider();
    let down = true;
    const list = () => (down ? Promise.reject(new SandboxError('The engine is down.')) : inner.list());
    const { manager, run } = setUp({ provider: { ...inner, list } });
    const other = manager.forRun('other');
    for (const each of [run, other]) await expect(each.create()).rejects.toThrow('engine is down');
    await other.dispose();
    down = false;
    await expect(run.create()).resolves.toBeDefined();
  });
});

describe('its tools', () => {
  test('create a workspace and dispose of it', async () => {
    const { call, see, tools, provider } = setUp();
    expect(Object.keys(tools)).toEqual([
      'create_workspace',
      'dispose_workspace',
      'read_repository_instructions',
    ]);
    const { id, root } = await call('create_workspace', { repo: '', ref: '' });
    expect(existsSync(root)).toBe(true);
    expect(await see('dispose_workspace')).toBe(`Disposed of workspace ${id}.`);
    expect(await provider.list()).toEqual([]);
    await expect(call('dispose_workspace', { workspace: id })).rejects.toThrow('not found');
  });

  test('give the instructions for files that are still to be made', async () => {
    const { run, call, see } = setUp();
    const workspace = await run.create();
    expect(await see('read_repository_instructions', { paths: ['a'] })).toBe('No instructions apply.');
    await workspace.writeFile('src/AGENTS.md', 'Use tabs.');
    expect(await see('read_repository_instructions', { paths: ['src/new/file.ts'] })).toContain('Use tabs.');
    await expect(call('read_repository_instructions', { paths: ['../x'] })).rejects.toThrow('outside');
  });

  test('give none when they are switched off', async () => {
    const { call, tools } = setUp({ repositoryInstructions: false });
    expect(await call('create_workspace')).not.toHaveProperty('instructions');
    expect(tools).not.toHaveProperty('read_repository_instructions');
  });
});

test.each([
  { provider: undefined },
  { maxWorkspacesPerRun: 0 },
  { idleTimeoutMs: 2 ** 31 },
  { allowRepo: 'https://example.com' },
  { gitCredentials: { token: 'two\nlines' } },
  { idleTimeout: 5 },
])('refuses the options %j', (options) => {
  const create = () => createWorkspaceManager({ provider: distantProvider(), ...options });
  expect(create).toThrow(ConfigError);
  expect(create).toThrow(Object.keys(options)[0]);
});
