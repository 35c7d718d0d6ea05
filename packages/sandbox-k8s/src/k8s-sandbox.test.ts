import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { providerSuite } from '@kerf/sandbox/testing';
import { ConfigError } from '@kerf/schema';
import { TEST_IMAGES, temporaryProject, useEngine } from '@kerf/testing';
import { KubeConfig, loadAllYaml } from '@kubernetes/client-node';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  containerCases,
  failedCreate,
  failure,
} from '../../sandbox/src/remote/test-support/container-cases.ts';
import { createForTest, newLabels, sh } from '../../sandbox/src/remote/test-support/workspaces.ts';
import { k8sSandbox } from './index.ts';
import { DENY_POLICY } from './network-policy.ts';

const image = TEST_IMAGES.busybox;
const manifests = `${import.meta.dirname}/../manifests`;

async function kubectl(...words: string[]) {
  const env = { KUBECACHEDIR: `${process.env.TMPDIR}/kubectl` };
  return (await execa(process.env.KERF_TEST_KUBECTL ?? 'kubectl', words, { env })).stdout;
}

function admin() {
  const config = new KubeConfig();
  config.loadFromFile(process.env.KERF_TEST_KUBECONFIG);
  return config;
}

async function kubeconfigFile(cluster, user) {
  const config = new KubeConfig();
  config.loadFromClusterAndUser(cluster, { name: 'user', ...user });
  return `${await temporaryProject({ config: config.exportConfig() })}/config`;
}

test('bad options and kubeconfigs are refused when the provider is made', async () => {
  const kubeconfig = await kubeconfigFile({ name: 'c', server: 'https://127.0.0.1:1' }, {});
  const broken = `${await temporaryProject({ config: 'token: s3cret\n]' })}/config`;
  for (const options of [
    { namespace: 'A/b' },
    { context: 'other' },
    { kubeconfig: broken },
    { resources: { processes: 9 } },
  ]) {
    expect(() => k8sSandbox({ kubeconfig, ...options })).toThrow(ConfigError);
  }
  expect(() => k8sSandbox({ kubeconfig: broken })).not.toThrow(/s3cret/);
});

test('a cluster that is down is named', async () => {
  const listener = createServer((socket) => socket.destroy());
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void listener.close());
  const server = `https://127.0.0.1:${listener.address().port}`;
  const provider = k8sSandbox({ image, kubeconfig: await kubeconfigFile({ name: 'c', server }, {}) });
  expect(await failure(provider.create({ labels: newLabels() }))).toContain(
    `The cluster at ${server} can't be reached`,
  );
});

test('what a busy API server puts off is sent again, and what it refuses is not', async () => {
  const replies = [
    [429, 'Too many requests', { 'retry-after': '0' }],
    [409, JSON.stringify({ reason: 'Conflict', message: 'resourcequotas: the object has been modified' })],
    [403, JSON.stringify({ reason: 'Forbidden', message: 'exceeded quota' })],
    [404, '{}'],
    [429, 'Come back in an hour', { 'retry-after': '3600' }],
  ];
  const methods = [];
  const api = createHttpServer((request, response) => {
    const [status, body, headers] = replies[methods.push(request.method) - 1];
    response.writeHead(status, headers).end(body);
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close());
  const cluster = { name: 'c', server: `http://127.0.0.1:${api.address().port}`, skipTLSVerify: true };
  const provider = k8sSandbox({ network: true, kubeconfig: await kubeconfigFile(cluster, {}) });
  expect(await failure(provider.create({ labels: newLabels() }))).toMatch(/exceeded quota \(status 403/);
  expect(await failure(provider.list())).toMatch(/Come back in an hour \(status 429/);
  expect(methods).toEqual(['POST', 'POST', 'POST', 'DELETE', 'GET']);
});

test('the policy that the provider makes is the one that is shipped', () => {
  expect(loadAllYaml(readFileSync(`${manifests}/network-policy.yaml`, 'utf8'))[0]).toEqual(DENY_POLICY);
});

describe.runIf(useEngine('k8s', 'the Kubernetes provider'))('on a real cluster', () => {
  for (const { name, run } of providerSuite(() => k8sSandbox({ image }))) test.concurrent(name, run);

  containerCases(k8sSandbox, {
    remove: (id) => kubectl('delete', 'pod', id, '--wait=false'),
    address: () => ({ host: '127.0.0.1', port: new URL(admin().getCurrentCluster().server).port }),
    async reachedAt(port, options) {
      const cluster = { ...admin().getCurrentCluster(), server: `https://127.0.0.1:${port}` };
      return k8sSandbox({ ...options, kubeconfig: await kubeconfigFile(cluster, admin().getCurrentUser()) });
    },
  });

  test('a pod has limits, a deadline and labels, and the policy selects it', async () => {
    const labels = { ...newLabels(), owner: 'a@b' };
    const { id } = await createForTest(k8sSandbox({ image }), { labels });
    const { items } = JSON.parse(
      await kubectl('get', 'pods', '-ojson', `-lkerf.run=${labels.runId},kerf.network=denied`),
    );
    const [{ metadata, spec }] = items;
    expect([metadata.name, metadata.annotations['kerf.owner']]).toEqual([id, 'a@b']);
    expect(spec.containers[0].resources.limits).toEqual({ cpu: '2', memory: '2Gi' });
    expect(spec.volumes).toEqual([{ name: 'files', emptyDir: {} }]);
    expect(spec.activeDeadlineSeconds).toBeGreaterThan(800);
    expect(spec.activeDeadlineSeconds).toBeLessThanOrEqual(900);
    expect(await kubectl('get', 'networkpolicy/kerf-default-deny', '-ojsonpath={.spec.policyTypes}')).toBe(
      '["Ingress","Egress"]',
    );
  });

  test('a pod that fits no node, an unknown runtime class and a missing namespace are named', async () => {
    const huge = k8sSandbox({ image, resources: { memoryMiB: 100_000_000 }, scheduleTimeoutMs: 0 });
    expect(await failedCreate(huge)).toMatch(/can't be scheduled: .*Insufficient memory/);
    expect(await failedCreate(k8sSandbox({ image, runtimeClass: 'none-such' }))).toMatch(
      /RuntimeClass "none-such" not found/,
    );
    expect(await failedCreate(k8sSandbox({ image, namespace: 'none-such' }))).toMatch(
      /"none-such" not found/,
    );
  });

  test('the cluster ends a pod at its deadline, and it can still be removed', async () => {
    const provider = k8sSandbox({ image });
    const workspace = await createForTest(provider);
    await kubectl('patch', 'pod', workspace.id, '-p', '{"spec":{"activeDeadlineSeconds":1}}');
    expect(await failure(workspace.exec(['sleep', '600']))).toMatch(/reached its deadline/);
    await (await provider.attach(workspace.id)).dispose();
    expect(await kubectl('get', 'pod', workspace.id, '--ignore-not-found')).toBe('');
  });

  test('the shipped role is enough, in a restricted namespace, and less is named', async () => {
    const namespace = `least-${Date.now()}`;
    await kubectl('create', 'namespace', namespace);
    onTestFinished(() => kubectl('delete', 'namespace', namespace, '--wait=false'));
    await kubectl('label', 'namespace', namespace, 'pod-security.kubernetes.io/enforce=restricted');
    await kubectl('apply', '-n', namespace, '-f', `${manifests}/rbac.yaml`);
    const token = await kubectl('create', 'token', 'kerf', '-n', namespace);
    const kubeconfig = await kubeconfigFile(admin().getCurrentCluster(), { token });
    const provider = k8sSandbox({ image, kubeconfig, namespace });
    expect(await failure(provider.create({ labels: newLabels() }))).toMatch(
      /NetworkPolicy kerf-default-deny/,
    );

    await kubectl('apply', '-n', namespace, '-f', `${manifests}/network-policy.yaml`);
    await vi.waitFor(() => kubectl('get', 'serviceaccount/default', '-n', namespace), 30_000);
    const workspace = await createForTest(provider);
    expect(await sh(await provider.attach(workspace.id), 'echo hello')).toBe('hello\n');

    const change = (what, edit) =>
      kubectl('patch', what, '-n', namespace, '--type=json', `-p=[${JSON.stringify(edit)}]`);
    await change('role/kerf', { op: 'remove', path: '/rules/1' });
    await change('networkpolicy/kerf-default-deny', { op: 'add', path: '/spec/egress', value: [{}] });
    expect(await failure(provider.create({ labels: newLabels() }))).toMatch(/no longer keeps pods off/);
    const barred = await provider.attach(workspace.id);
    expect(await failure(barred.stat('.'))).toMatch(/cannot get resource "pods\/exec"/);
    await workspace.dispose();
    expect(await provider.list()).toEqual([]);
    expect(await failure(k8sSandbox({ kubeconfig, namespace: 'default' }).list())).toMatch(/forbidden/);
  });
});
