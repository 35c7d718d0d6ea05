import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import { ApiException, type V1Status } from '@kubernetes/client-node';
import type { Cluster } from './cluster.ts';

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
export function refusalOf({ body }: ApiException<unknown>): V1Status {
  const message = String(body).trim().slice(0, 200);
  try {
    return { message, ...(typeof body === 'string' ? JSON.parse(body) : body) };
  } catch {
    return { message };
  }
}
