import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import { TEST_IMAGES } from '@kerf/testing';
import { expect, test } from 'vitest';
import { startRelay } from './relay.ts';
import { createForTest, newLabels, reusedWorkspace, sh } from './workspaces.ts';

export const failure = (work: Promise<unknown>) =>
  work.then(
    () => 'It did not fail.',
    (error) => (error instanceof SandboxError ? error.message : `Not a SandboxError: ${error}`),
  );

/** Expects `create` to fail, and to leave nothing. Gives the message. */
export async function failedCreate(provider, options = {}) {
  const labels = newLabels();
  const message = await failure(provider.create({ labels, ...options }));
  expect((await provider.list()).filter((info) => info.labels.runId === labels.runId)).toEqual([]);
  return message;
}

interface TestEngine {
  /** Removes a container with the engine's own client. */
  remove(id: string): Promise<unknown>;
  /** Where the engine listens, for `net.connect`. */
  address(): object;
  /** A provider that looks for the engine at this port of the loopback address. */
  reachedAt(port: number, options: object): unknown;
}

/** What holds in a container, beyond the provider suite. */
export function containerCases(sandbox, engine: TestEngine) {
  const image = TEST_IMAGES.busybox;
  const env = { ODD: '$(HOME) $$ "größe"' };
  const open = reusedWorkspace(() => sandbox({ image, env, resources: { memoryMiB: 64 } }));
  /** The shells of the channels: in a container, only they and the first process have no parent. */
  const channels =
    'for s in /proc/[0-9]*/stat; do read p c t parent rest <$s; [ $parent = 0 -a $p != 1 ] && echo $p; done';

  test('commands are not root, have no capabilities or token, and get only the variables given', async () => {
    await using workspace = await open();
    expect(await sh(workspace, "id -u; id -g; grep -E '^(CapBnd|NoNewPrivs)' /proc/self/status")).toBe(
      '1000\n1000\nCapBnd:\t0000000000000000\nNoNewPrivs:\t1\n',
    );
    expect(await sh(workspace, 'stat -c %u . ~; test -e /var/run/secrets; echo "$? $ODD"')).toBe(
      `1000\n1000\n1 ${env.ODD}\n`,
    );
    expect(await sh(workspace, 'env')).not.toContain('KERF_TEST');
    expect(await failure(workspace.writeFile('/bin/x', 'x'.repeat(200_000)))).toMatch(/Permission denied/);
    expect(await workspace.stat('/bin/x')).toBeUndefined();
  });

  test('calls share channels, and 600 files take one request', async () => {
    await using workspace = await open();
    const before = await sh(workspace, channels);
    await sh(workspace, 'mkdir d; for i in $(seq 600); do printf $i >d/$i; done');
    const paths = await Array.fromAsync(workspace.walk('d'));
    const contents = await workspace.readMany(paths.map((path) => `d/${path}`));
    expect([paths.length, contents.map(String)]).toEqual([600, paths]);
    const child = await workspace.spawn(['cat']);
    child.stdin.end('whole');
    expect(await text(child.stdout)).toBe('whole');
    await workspace.exec(['sleep', '60'], { timeoutMs: 100 });
    await Promise.all(paths.slice(0, 20).map((path) => workspace.writeFile(path, path)));
    expect(await sh(workspace, channels)).toBe(before);
  });

  test('megabytes of any bytes pass, to a slow reader too', async () => {
    await using workspace = await open();
    const bytes = randomBytes(6_000_000);
    await workspace.writeFile('big', bytes);
    const child = await workspace.spawn(['cat', 'big']);
    await once(child.stdout, 'readable');
    expect(bytes.equals(await workspace.readBytes('big'))).toBe(true);
    expect(bytes.equals(await buffer(child.stdout))).toBe(true);
  });

  test('what a program leaves running reaches no later call', async () => {
    await using workspace = await open();
    expect(
      await sh(workspace, "setsid sh -c 'until [ -e go ]; do sleep 0.02; done; touch done; echo late' &"),
    ).toBe('');
    expect(await sh(workspace, 'touch go; until [ -e done ]; do sleep 0.02; done; sleep 0.1')).toBe('');
  });

  test('a program that clears its environment is still ended', async () => {
    await using workspace = await open();
    expect((await workspace.exec(['env', '-i', 'sleep', '77'], { timeoutMs: 200 })).timedOut).toBe(true);
    expect(await sh(workspace, 'ps | grep -c "sleep 7[7]"')).toBe('0\n');
  });

  test('a dropped connection is opened again, and the command in progress is ended and not repeated', async () => {
    const relay = await startRelay(engine.address());
    const workspace = await createForTest(await engine.reachedAt(relay.port, { image }));
    const child = await workspace.spawn(['sh', '-c', 'echo once | tee -a count; sleep 78']);
    await once(child.stdout, 'data');
    relay.drop();
    expect(await failure(child.exited)).toMatch(/connection to the workspace dropped/);
    expect(await sh(workspace, 'ps | grep -c "sleep 7[8]"')).toBe('0\n');
    relay.drop();
    const [count, output] = await Promise.all([workspace.readBytes('count'), sh(workspace, 'echo again')]);
    expect([String(count), output]).toEqual(['once\n', 'again\n']);
  });

  test('an out-of-memory kill is named, and the workspace goes on', async () => {
    await using workspace = await open();
    const greedy = workspace.exec(['awk', 'BEGIN { s = "x"; while (1) s = s s }']);
    expect(await failure(greedy)).toMatch(/ran out of memory/);
    expect((await workspace.exec(['sh', '-c', 'kill -9 $$'])).exitCode).toBe(137);
  });

  test('a container removed in mid-call is named, then and afterwards', async () => {
    const workspace = await createForTest(sandbox({ image }));
    const child = await workspace.spawn(['sh', '-c', 'echo started; sleep 600']);
    await once(child.stdout, 'data');
    await engine.remove(workspace.id);
    expect(await failure(child.exited)).toMatch(new RegExp(`${workspace.id} was .*removed`));
    expect(await failure(workspace.readBytes('x'))).toMatch(/was removed/);
  });

  test('a missing image is named, and the default one says how to build it', async () => {
    const [named, standard] = await Promise.all([
      failedCreate(sandbox({ image }), { image: 'kerf.invalid/missing:test' }),
      failedCreate(sandbox({})),
    ]);
    expect(named).toMatch(/The image kerf.invalid\/missing:test is missing/);
    expect(standard).toMatch(/docker build -t localhost\/kerf-sandbox/);
  });

  test('an abort while it starts leaves nothing', async () => {
    const provider = sandbox({ image });
    expect(await failedCreate(provider, { signal: AbortSignal.timeout(60) })).toMatch(/TimeoutError/);
  });
}
