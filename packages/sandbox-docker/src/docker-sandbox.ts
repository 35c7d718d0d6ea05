import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { SandboxProvider } from '@kerf/sandbox';
import {
  type ContainerEngine,
  DEFAULT_IMAGE,
  DEFAULT_IMAGE_HINT,
  type ExecListener,
  type ExecStream,
  readLabels,
  remoteProvider,
  WORKSPACE_LABEL,
  writeLabels,
} from '@kerf/sandbox/provider';
import { ConfigError, SandboxError } from '@kerf/schema';
import { parseOptions } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import type { Container } from 'dockerode';
import Docker from 'dockerode';
import { containerSpec, folderArchive } from './container-spec.ts';
import { engineError, reasonOf, statusOf } from './engine-error.ts';
import { findEngine } from './find-engine.ts';
import { type DockerSandboxOptions, type DockerSettings, optionsSchema } from './options.ts';

/** A busy engine is slow to change things, but quick to say what it has. */
const CHANGE_TIMEOUT_MS = 60_000;
const QUESTION_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 15_000;

/** A provider that makes one container for each workspace, on the engine that `docker` would use. */
export function dockerSandbox(options: DockerSandboxOptions = {}): SandboxProvider {
  const settings = parseOptions('dockerSandbox', optionsSchema, options);
  const { address, connection } = findEngine();
  return remoteProvider('docker', dockerEngine(newClient(connection), address, settings));
}

function newClient(connection: Docker.DockerOptions | undefined): Docker {
  try {
    return new Docker(connection);
  } catch (cause) {
    throw new ConfigError(`DOCKER_HOST or DOCKER_CERT_PATH can't be used: ${messageOf(cause)}`, { cause });
  }
}

function dockerEngine(docker: Docker, address: string, settings: DockerSettings): ContainerEngine {
  async function call<T>(
    action: string,
    timeoutMs: number,
    work: (abortSignal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    // The timer must stop with the call, or it would close the stream that the call opened.
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), timeoutMs);
    try {
      return await work(controller.signal);
    } catch (error) {
      throw engineError(address, action, error);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    network: settings.network,
    async prepare({ image = settings.image, signal }) {
      const found = await call('look for the image', QUESTION_TIMEOUT_MS, async (abortSignal) => {
        // Inspecting an image can't be given a time limit, so a silent engine is found out first.
        await docker.listContainers({ limit: 1, abortSignal });
        return unlessMissing(docker.getImage(image).inspect());
      });
      if (!found) await pullImage(docker, image, signal);
    },
    // An abort does not cut this short: the engine would go on, and make a container that nobody removes.
    async start(id, { labels, image = settings.image }) {
      const spec = { ...containerSpec({ ...settings, image }), name: id, Labels: writeLabels(id, labels) };
      await call('start a container', CHANGE_TIMEOUT_MS, async (abortSignal) => {
        const container = await docker.createContainer({ ...spec, abortSignal });
        await container.putArchive(await folderArchive(settings), { path: '/', abortSignal });
        await container.start({ abortSignal }).catch((error) => {
          if (!/executable file not found/.test(reasonOf(error))) throw error;
          throw new SandboxError(`The image ${image} has no sh on its PATH. Use one with a POSIX shell.`);
        });
      });
    },
    async find(id) {
      const filters = { label: [id ? `${WORKSPACE_LABEL}=${id}` : WORKSPACE_LABEL] };
      const containers = await call('list containers', QUESTION_TIMEOUT_MS, (abortSignal) =>
        docker.listContainers({ all: true, filters, abortSignal }),
      );
      return containers.flatMap(({ Names, Labels, HostConfig }) => {
        const name = Names[0]?.slice(1) ?? '';
        const labels = readLabels(name, Labels);
        return labels ? { id: name, labels, network: HostConfig.NetworkMode !== 'none' } : [];
      });
    },
    open: (id, argv, listener) =>
      call('start a shell', CHANGE_TIMEOUT_MS, (signal) =>
        openExec(docker.getContainer(id), argv, listener, signal),
      ),
    async explain(id) {
      const found = await call('inspect a container', QUESTION_TIMEOUT_MS, (abortSignal) =>
        unlessMissing(docker.getContainer(id).inspect({ abortSignal })),
      );
      if (!found || found.State.Status === 'removing') return `The container ${id} was removed.`;
      const { Status, OOMKilled, ExitCode } = found.State;
      if (Status === 'running') return undefined;
      if (Status !== 'exited') return `The container ${id} is not running: it is ${Status}.`;
      if (OOMKilled) return `The container ${id} was killed because it ran out of memory.`;
      return `The container ${id} was stopped or removed (exit code ${ExitCode}).`;
    },
    remove: (id) =>
      call('remove a container', CHANGE_TIMEOUT_MS, async (abortSignal) => {
        for (;;) {
          try {
            await unlessMissing(docker.getContainer(id).remove({ force: true, v: true, abortSignal }));
            return;
          } catch (error) {
            // Someone else is removing it.
            if (statusOf(error) !== 409) throw error;
            await pause(100, undefined, { signal: abortSignal });
          }
        }
      }),
  };
}

function unlessMissing<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}

async function openExec(
  container: Container,
  argv: readonly string[],
  listener: ExecListener,
  abortSignal: AbortSignal,
): Promise<ExecStream> {
  const attached = { AttachStdin: true, AttachStdout: true, AttachStderr: true };
  const exec = await container.exec({ Cmd: [...argv], ...attached, abortSignal });
  // Over ssh, it is a plain stream.
  const socket = (await exec.start({ hijack: true, stdin: true, abortSignal })) as Duplex & Partial<Socket>;
  socket.setNoDelay?.(true);
  socket.setKeepAlive?.(true, KEEP_ALIVE_MS);
  const sink = (name: 'stdout' | 'stderr') => ({ write: (chunk: Buffer) => listener.output(name, chunk) });
  container.modem.demuxStream(socket, sink('stdout'), sink('stderr'));
  for (const event of ['end', 'close', 'error']) socket.on(event, listener.closed);
  return {
    input: socket,
    pause: () => socket.pause(),
    resume: () => socket.resume(),
    keepAlive: (keep) => (keep ? socket.ref?.() : socket.unref?.()),
    close: () => socket.destroy(),
  };
}

type Progress = { error?: string }[];

async function pullImage(docker: Docker, image: string, signal: AbortSignal | undefined): Promise<void> {
  if (image === DEFAULT_IMAGE) throw new SandboxError(`The image ${image} is missing. ${DEFAULT_IMAGE_HINT}`);
  try {
    const stream = await docker.pull(image, { abortSignal: signal });
    const progress = await promisify<Progress>((done) => docker.modem.followProgress(stream, done))();
    // A pull that fails after it began still has status 200.
    const failure = progress.find(({ error }) => error);
    if (failure) throw new Error(failure.error);
  } catch (cause) {
    throw new SandboxError(
      `The image ${image} is missing, and could not be pulled: ${reasonOf(cause)}. Check its name, or pull it with docker.`,
      { cause },
    );
  }
}
