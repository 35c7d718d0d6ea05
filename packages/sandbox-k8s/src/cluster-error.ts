import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import { ApiException } from '@kubernetes/client-node';
import type { Cluster } from './cluster.ts';

export function statusOf(error: unknown): number | undefined {
  return error instanceof ApiException ? error.code : undefined;
}

export function unlessMissing<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}

/** For a promise's `catch`. */
export function failedTo({ server }: Cluster, action: string): (cause: unknown) => never {
  return (cause) => {
    if (cause instanceof ApiException) {
      throw new SandboxError(
        `Kubernetes refused to ${action}: ${reasonIn(cause.body)} (status ${cause.code})`,
        { cause },
      );
    }
    const reason = messageOf((cause as Error).cause ?? cause) || messageOf(cause);
    throw new SandboxError(
      `The cluster at ${server} can't be reached: ${reason}. Start it, or correct the kubeconfig.`,
      {
        cause,
      },
    );
  };
}

function reasonIn(body: unknown): string {
  try {
    return (typeof body === 'string' ? JSON.parse(body) : body).message;
  } catch {
    return String(body).slice(0, 200);
  }
}
