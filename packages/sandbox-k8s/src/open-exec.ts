import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ExecListener, ExecStream } from '@kerf/sandbox/provider';
import { ApiException } from '@kubernetes/client-node';
import { type ClientOptions, WebSocket } from 'ws';
import { type Cluster, failedTo, REQUEST_TIMEOUT_MS } from './cluster.ts';
import { CONTAINER_NAME } from './pod-spec.ts';

/** The first version, from Kubernetes 1.30, that can end the input alone. A message's first byte is its stream. */
const PROTOCOL = 'v5.channel.k8s.io';
const STREAM = { stdin: 0, stdout: 1, stderr: 2, close: 255 };
const MESSAGE_BYTES = 256 * 1024;
/** Load balancers drop a connection that is silent for a minute. */
const PING_MS = 20_000;

/** The client's own `Exec` has no back pressure either way, and gives no hold on the socket. */
export async function openExec(
  cluster: Cluster,
  id: string,
  argv: readonly string[],
  listener: ExecListener,
): Promise<ExecStream> {
  const { config, server, namespace } = cluster;
  const query = new URLSearchParams({
    container: CONTAINER_NAME,
    stdin: 'true',
    stdout: 'true',
    stderr: 'true',
  });
  for (const word of argv) query.append('command', word);
  const options: ClientOptions = { handshakeTimeout: REQUEST_TIMEOUT_MS, perMessageDeflate: false };
  await config.applyToHTTPSOptions(options);
  const url = `${server.replace(/^http/, 'ws')}/api/v1/namespaces/${namespace}/pods/${id}/exec?${query}`;
  const connection = new WebSocket(url, PROTOCOL, options);

  let socket: Socket | undefined;
  connection.on('upgrade', (response) => {
    socket = response.socket;
  });
  connection.on('message', (message: Buffer) => {
    if (message[0] === STREAM.stdout) listener.output('stdout', message.subarray(1));
    if (message[0] === STREAM.stderr) listener.output('stderr', message.subarray(1));
  });
  connection.on('error', listener.closed).on('close', listener.closed);
  await opened(connection).catch(failedTo(cluster, 'run a command in a pod'));
  const pings = setInterval(() => connection.ping(), PING_MS).unref();
  connection.on('close', () => clearInterval(pings));

  return {
    input: new Writable({
      writev(writes, done) {
        const chunk = Buffer.concat(writes.map(({ chunk }) => chunk));
        if (chunk.length === 0) done();
        for (let start = 0; start < chunk.length; start += MESSAGE_BYTES) {
          const message = Buffer.concat([
            Buffer.of(STREAM.stdin),
            chunk.subarray(start, start + MESSAGE_BYTES),
          ]);
          connection.send(message, start + MESSAGE_BYTES < chunk.length ? undefined : done);
        }
      },
      final: (done) => connection.send(Buffer.of(STREAM.close, STREAM.stdin), done),
    }),
    pause: () => connection.pause(),
    resume: () => connection.resume(),
    keepAlive: (keep) => (keep ? socket?.ref() : socket?.unref()),
    close: () => connection.terminate(),
  };
}

function opened(connection: WebSocket): Promise<unknown> {
  const refused = once(connection, 'unexpected-response').then(async ([, response]) => {
    const body = await text(response).finally(() => connection.terminate());
    throw new ApiException(response.statusCode, 'The exec was refused.', body, response.headers);
  });
  return Promise.race([once(connection, 'open'), refused]);
}
