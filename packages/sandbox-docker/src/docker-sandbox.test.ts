import { providerSuite } from '@kerf/sandbox/testing';
import { ConfigError } from '@kerf/schema';
import { TEST_IMAGES, temporaryFolder, useEngine } from '@kerf/testing';
import Docker from 'dockerode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  containerCases,
  failedCreate,
  failure,
} from '../../sandbox/src/remote/test-support/container-cases.ts';
import { createForTest, newLabels, sh } from '../../sandbox/src/remote/test-support/workspaces.ts';
import { dockerSandbox } from './index.ts';

const image = TEST_IMAGES.busybox;

function sandboxAt(address: string, options) {
  vi.stubEnv('DOCKER_HOST', address);
  const provider = dockerSandbox(options);
  vi.unstubAllEnvs();
  return provider;
}

test('bad options are refused when the provider is made', () => {
  for (const options of [
    { image: '' },
    { resources: { memoryMiB: 0 } },
    { env: { 'A B': '' } },
    { mounts: [] },
  ]) {
    expect(() => dockerSandbox(options)).toThrow(ConfigError);
  }
});

test('an engine that is down is named', async () => {
  const address = `unix://${temporaryFolder()}/none.sock`;
  const provider = sandboxAt(address, { image });
  for (const work of [() => provider.create({ labels: newLabels() }), () => provider.list()]) {
    expect(await failure(work())).toContain(`The Docker engine at ${address} can't be reached`);
  }
});

describe.runIf(useEngine('docker', 'the Docker provider'))('on a real engine', () => {
  describe.each(Object.values(TEST_IMAGES))('%s', (image) => {
    for (const { name, run } of providerSuite(() => dockerSandbox({ image }))) test(name, run);
  });

  containerCases(dockerSandbox, {
    remove: (id) => new Docker().getContainer(id).remove({ force: true }),
    address: () => ({ path: new URL(process.env.DOCKER_HOST).pathname }),
    reachedAt: (port, options) => sandboxAt(`tcp://127.0.0.1:${port}`, options),
  });

  test('by default there are limits, no mount and no network', async () => {
    const workspace = await createForTest(dockerSandbox({ image }));
    const { HostConfig, Mounts } = await new Docker().getContainer(workspace.id).inspect();
    expect(HostConfig).toMatchObject({
      Memory: 2 ** 31,
      MemorySwap: 2 ** 31,
      CpuQuota: 200_000,
      PidsLimit: 512,
    });
    expect([Mounts, workspace.network, await sh(workspace, 'ls /sys/class/net')]).toEqual([
      [],
      false,
      'lo\n',
    ]);
  });

  test('the network and the user can be chosen', async () => {
    const workspace = await createForTest(dockerSandbox({ image, network: true, user: { uid: 4321 } }));
    expect(await sh(workspace, 'ls /sys/class/net; touch f; stat -c %u:%g f')).toBe('eth0\nlo\n4321:4321\n');
    expect((await dockerSandbox().attach(workspace.id)).network).toBe(true);
  });

  test('a command that uses up the processes is still ended', async () => {
    const workspace = await createForTest(dockerSandbox({ image, resources: { processes: 24 } }));
    const script = 'while :; do command eval "sleep 60 &"; done 2>/dev/null';
    expect((await workspace.exec(['sh', '-c', script], { timeoutMs: 500 })).timedOut).toBe(true);
    expect(await sh(workspace, 'ps | grep -c "sleep 6[0]"')).toBe('0\n');
  });

  test('a stopped container says so, and can be attached and removed', async () => {
    const provider = dockerSandbox({ image });
    const { id } = await createForTest(provider);
    await new Docker().getContainer(id).stop();
    const attached = await provider.attach(id);
    expect(await failure(attached.exec(['true']))).toMatch(/was stopped/);
    await attached.dispose();
    expect(await failure(provider.attach(id))).toMatch(/There is no docker workspace/);
  });

  test('a call does not wait for ever on a paused container', async () => {
    const workspace = await createForTest(dockerSandbox({ image }));
    const container = new Docker().getContainer(workspace.id);
    await container.pause();
    expect(await failure(workspace.stat('.'))).toMatch(/it is paused/);
    await container.unpause();
    expect(await sh(workspace, 'echo again')).toBe('again\n');
  });

  test('a container that only carries our labels is not ours', async () => {
    const provider = dockerSandbox({ image });
    const workspace = await createForTest(provider);
    const { Labels } = (await new Docker().getContainer(workspace.id).inspect()).Config;
    const copy = await new Docker().createContainer({ Image: image, Labels });
    onTestFinished(() => copy.remove());
    await workspace.dispose();
    expect((await provider.list()).filter(({ labels }) => labels.runId === Labels['kerf.run'])).toEqual([]);
    expect(await failure(provider.attach(workspace.id))).toMatch(/There is no docker workspace/);
  });

  test('an image with no shell, and an unknown runtime, are named', async () => {
    expect(await failedCreate(dockerSandbox({ image, env: { PATH: '/none' } }))).toMatch(
      /has no sh on its PATH/,
    );
    expect(await failedCreate(dockerSandbox({ image, runtime: 'none-such' }))).toMatch(/none-such/);
  });
});
