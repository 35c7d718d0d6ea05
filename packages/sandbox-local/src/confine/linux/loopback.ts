import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { SandboxError } from '@kerf/schema';
import type { HostRequest } from '../../options.ts';
import { splice } from '../network/splice.ts';

const POLL_MS = 200;
const MAX_PUBLISHED = 256;

/**
 * Runs in the sandbox's network but outside its files and processes, so no command can see or end it. It only opens
 * sockets there and hands them over.
 */
const HELPER = `
const net = require('node:net');
process.on('disconnect', () => process.exit()).on('message', ({ id, verb, host, port }) => {
  const give = () => process.send({ id }, made, () => verb === 'listen' && made.close());
  const made = verb === 'listen' ? net.createServer().listen(port, host, give) : net.connect(port, host, give).pause();
  made.on('error', () => process.send({ id }));
});`;

/** Joins the sandbox's loopback to the host: the proxy and allowed services inward, and commands' servers outward. */
export interface Loopback {
  readonly alive: boolean;
  readonly proxyPort: number;
  close(): void;
}

interface LoopbackOptions {
  nsenter: string;
  pid: number;
  services: readonly HostRequest[];
  serveProxy(client: Socket): void;
  /** Takes a sentence for the next command's result. */
  notify(note: string): void;
}

export async function openLoopback({
  nsenter,
  pid,
  services,
  serveProxy,
  notify,
}: LoopbackOptions): Promise<Loopback> {
  const helper = spawn(
    nsenter,
    ['-t', String(pid), '-U', '-n', '--preserve-credentials', process.execPath, '-e', HELPER],
    {
      cwd: '/',
      env: { ELECTRON_RUN_AS_NODE: '1' },
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    },
  );
  const waiting = new Map<number, (handle: unknown) => void>();
  const sockets = new Set<Socket>();
  const inside: Server[] = [];
  const published = new Map<number, Server>();
  let [alive, lastID] = [true, 0];
  let timer: NodeJS.Timeout | undefined;

  function close(): void {
    alive = false;
    clearTimeout(timer);
    helper.kill('SIGKILL');
    for (const answer of waiting.values()) answer(undefined);
    for (const server of [...inside.splice(0), ...published.values()]) server.close();
    for (const socket of sockets) socket.destroy();
    published.clear();
  }
  function track(socket: Socket): Socket {
    sockets.add(socket);
    socket.allowHalfOpen = true;
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  }
  function open<T>(verb: 'listen' | 'connect', address: HostRequest): Promise<T | undefined> {
    const id = ++lastID;
    return new Promise<unknown>((resolve) => {
      waiting.set(id, resolve);
      helper.send({ id, verb, ...address }, (error) => error && resolve(undefined));
    }).finally(() => waiting.delete(id)) as Promise<T | undefined>;
  }
  async function listen(address: HostRequest, serve: (client: Socket) => void): Promise<number | undefined> {
    const server = await open<Server>('listen', address);
    if (!server) return undefined;
    inside.push(server.unref().on('connection', (client) => serve(track(client))));
    return (server.address() as AddressInfo).port;
  }
  function publish(address: HostRequest): Server {
    const server = createServer({ pauseOnConnect: true }, async (client) => {
      track(client);
      const socket = await open<Socket>('connect', address);
      if (socket) splice(client, track(socket));
      else client.destroy();
    });
    server.on('error', () =>
      notify(
        `Port ${address.port} is taken on the host, so the user can't open the server that listens on it here.`,
      ),
    );
    return server.listen(address.port, '127.0.0.1').unref();
  }

  helper.on('message', ({ id }: { id: number }, handle) => waiting.get(id)?.(handle));
  helper.on('exit', close).on('error', close);
  for (const service of services) {
    for (const host of service.host === 'localhost' ? ['127.0.0.1', '::1'] : [service.host]) {
      await listen({ host, port: service.port }, (client) => splice(client, connect(service)));
    }
  }
  const proxyPort = await listen({ host: '127.0.0.1', port: 0 }, serveProxy);
  if (!proxyPort) {
    close();
    throw new SandboxError("Can't confine commands: nsenter could not enter the sandbox's network.");
  }
  helper.unref();
  helper.channel?.unref();

  const own = new Set([proxyPort, ...services.map(({ port }) => port)]);
  async function poll(): Promise<void> {
    const listening = await listeners(pid, inside.length);
    if (!alive) return;
    for (const [port, server] of published) {
      if (!listening.has(port) && published.delete(port)) server.close();
    }
    for (const [port, host] of listening) {
      if (!own.has(port) && !published.has(port) && published.size < MAX_PUBLISHED)
        published.set(port, publish({ host, port }));
    }
    timer = setTimeout(poll, POLL_MS).unref();
  }
  timer = setTimeout(poll, POLL_MS).unref();

  return {
    get alive() {
      return alive;
    },
    proxyPort,
    close,
  };
}

/** The address at which each listening port answers. The tables are slow to read, so the sockets are counted first. */
async function listeners(pid: number, ownSockets: number): Promise<Map<number, string>> {
  const read = async (...names: string[]): Promise<string> =>
    (
      await Promise.all(names.map((name) => readFile(`/proc/${pid}/net/${name}`, 'utf8').catch(() => '')))
    ).join('');
  const counts = [...(await read('sockstat', 'sockstat6')).matchAll(/^TCP6?: inuse (\d+)/gm)];
  if (counts.reduce((sum, [, count]) => sum + Number(count), 0) <= ownSockets) return new Map();
  const rows = (await read('tcp6', 'tcp')).matchAll(/^ *\d+: (\w+):(\w{4}) \w+:0000 0A/gm);
  return new Map(
    [...rows].map(([, address = '', port = '']) => [
      Number.parseInt(port, 16),
      /^0{24}01/.test(address) ? '::1' : '127.0.0.1',
    ]),
  );
}
