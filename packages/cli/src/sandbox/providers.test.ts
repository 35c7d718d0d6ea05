import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { temporaryProject } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const NO_ROOM = { type: 'PodScheduled', status: 'False', message: 'Insufficient memory.' };
const PLACED = { phase: 'Failed', reason: 'Evicted', message: 'it was placed, then evicted' };

/** An API server whose pod fits no node for this many looks, and then fails in a way of its own. */
async function crowdedCluster(looksWithoutRoom: number) {
  const requests: string[] = [];
  let looks = 0;
  const api = createServer(async (request, response) => {
    const path = request.url.split('?')[0];
    requests.push(`${request.method} ${path.replace(/kerf-[0-9a-f]{12}$/, 'POD')}`);
    const send = (body) => response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    if (request.method === 'POST') return send(await json(request));
    if (request.method === 'DELETE') return send({});
    if (path.endsWith('/pods')) return send({ items: [] });
    send({ status: looks++ < looksWithoutRoom ? { conditions: [NO_ROOM] } : PLACED });
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close());
  const server = `http://127.0.0.1:${api.address().port}`;
  const config = JSON.stringify({
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'usual' } }],
    clusters: [{ name: 'test', cluster: { server, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'test', user: {} }],
  });
  const env = { KUBECONFIG: join(await temporaryProject({ config }), 'config') };
  const { kerf } = await setUp();
  return { requests, kerf: (...args: string[]) => kerf(args, { env }) };
}

const RUN = ['run', 'anything', '--sandbox', 'k8s', '--network'];

// Looks are at least 200 ms apart, so ten of them outlast one second, however slow the machine is.
test('--schedule-timeout gives up on a pod that fits no node, and removes it from --namespace', async () => {
  const { kerf, requests } = await crowdedCluster(10);
  const { exitCode, stderr } = await kerf(...RUN, '--namespace', 'team', '--schedule-timeout', '1');
  expect(stderr).toContain("The pod can't be scheduled: Insufficient memory.");
  expect(exitCode).toBe(1);
  expect([...new Set(requests)]).toEqual([
    'GET /api/v1/namespaces/team/pods',
    'POST /api/v1/namespaces/team/pods',
    'GET /api/v1/namespaces/team/pods/POD',
    'DELETE /api/v1/namespaces/team/pods/POD',
  ]);
});

test("--schedule-timeout counts seconds, and without --namespace the kubeconfig's is used", async () => {
  const { kerf, requests } = await crowdedCluster(3);
  const { stderr } = await kerf(...RUN, '--schedule-timeout', '100');
  expect(stderr).toContain(PLACED.message);
  expect(requests).toContain('POST /api/v1/namespaces/usual/pods');
});

test('kerf sandbox ls and prune look in --namespace', async () => {
  const { kerf, requests } = await crowdedCluster(0);
  await kerf('sandbox', 'ls', '--sandbox', 'k8s', '--namespace', 'one');
  await kerf('sandbox', 'prune', '--sandbox', 'k8s', '--namespace', 'two');
  expect(requests).toEqual(['GET /api/v1/namespaces/one/pods', 'GET /api/v1/namespaces/two/pods']);
});
