import { setTimeout } from 'node:timers/promises';
import { ConfigError, SandboxError } from '@kerf/schema';
import { parseJson } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import {
  ApiException,
  type ConfigurationOptions,
  CoreV1Api,
  KubeConfig,
  NetworkingV1Api,
  Observable,
  type V1Status,
} from '@kubernetes/client-node';
import type { K8sSettings } from './options.ts';

const PAUSES_MS = [200, 400, 800, 1600, 3200];
const MAX_RETRY_AFTER_MS = 10_000;
const BUSY = [429, 500, 502, 503, 504];

export interface Cluster {
  config: KubeConfig;
  server: string;
  namespace: string;
  core: CoreV1Api;
  networking: NetworkingV1Api;
}

export function loadCluster({ kubeconfig, context, namespace }: K8sSettings): Cluster {
  const config = new KubeConfig();
  try {
    if (kubeconfig) config.loadFromFile(kubeconfig);
    else config.loadFromDefault(undefined, true);
  } catch (cause) {
    // The rest of a YAML error quotes the file, which holds credentials.
    throw new ConfigError(`The kubeconfig can't be read: ${messageOf(cause).split('\n')[0]}`);
  }
  // With nothing to load, the client makes up a cluster on localhost.
  if (
    config.currentContext === 'loaded-context' &&
    config.getCurrentCluster()?.server === 'http://localhost:8080'
  ) {
    throw new ConfigError(
      'There is no kubeconfig. Set KUBECONFIG, or run in a pod that has a service account.',
    );
  }
  if (context) config.setCurrentContext(context);
  const server = config.getCurrentCluster()?.server;
  if (!server) {
    throw new ConfigError(
      `The kubeconfig has no cluster for the context "${config.currentContext ?? ''}". Choose another.`,
    );
  }
  return {
    config,
    server,
    namespace: namespace ?? (config.getContextObject(config.currentContext)?.namespace?.trim() || 'default'),
    core: config.makeApiClient(CoreV1Api),
    networking: config.makeApiClient(NetworkingV1Api),
  };
}

export const REQUEST_TIMEOUT_MS = 15_000;

/** The client sets no time limit of its own. */
const IN_TIME: ConfigurationOptions = {
  middlewareMergeStrategy: 'append',
  middleware: [
    {
      pre(context) {
        context.setSignal(AbortSignal.timeout(REQUEST_TIMEOUT_MS));
        return new Observable(Promise.resolve(context));
      },
      post: (response) => new Observable(Promise.resolve(response)),
    },
  ],
};

/** Sends a request with a time limit, and again while the API server says that it is busy. */
export async function request<T>(send: (options: ConfigurationOptions) => Promise<T>): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return await send(IN_TIME);
    } catch (error) {
      if (!(error instanceof ApiException && mayPass(error))) throw error;
      const asked = Number(error.headers['retry-after']) * 1000 || 0;
      if (asked > MAX_RETRY_AFTER_MS) throw error;
      // Spread out, so that requests that collided once don't collide again.
      await setTimeout(asked + pause * (0.5 + Math.random() / 2));
    }
  }
  return send(IN_TIME);
}

/** Pods made at once under a ResourceQuota conflict over its count, even when there is room for all. */
function mayPass(error: ApiException<unknown>): boolean {
  return BUSY.includes(error.code) || refusalOf(error).reason === 'Conflict';
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof ApiException ? error.code : undefined;
}

export function unlessMissing<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}

/** For an object of our own naming. A first try that seemed to fail may have made it. */
export async function unlessPresent(answer: Promise<unknown>): Promise<void> {
  await answer.catch((error) => {
    if (!(error instanceof ApiException && refusalOf(error).reason === 'AlreadyExists')) throw error;
  });
}

/** For a promise's `catch`. */
export function failedTo({ server }: Cluster, action: string): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof ApiException) {
      const { message } = refusalOf(cause);
      throw new SandboxError(`Kubernetes refused to ${action}: ${message} (status ${cause.code})`, { cause });
    }
    const reason = messageOf((cause as Error).cause ?? cause) || messageOf(cause);
    const advice = 'Start it, or correct the kubeconfig.';
    throw new SandboxError(`The cluster at ${server} can't be reached: ${reason}. ${advice}`, { cause });
  };
}

/** The API server answers with a Status, and a proxy before it with anything. */
function refusalOf({ body }: ApiException<unknown>): V1Status {
  const message = String(body).trim().slice(0, 200);
  return { message, ...(typeof body === 'string' ? parseJson<V1Status>(body) : (body as V1Status)) };
}
