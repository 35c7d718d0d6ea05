import { setTimeout } from 'node:timers/promises';
import { ApiException, type ConfigurationOptions, Observable } from '@kubernetes/client-node';
import { refusalOf } from './cluster-error.ts';

export const REQUEST_TIMEOUT_MS = 15_000;

const PAUSES_MS = [200, 400, 800, 1600, 3200];
const MAX_RETRY_AFTER_MS = 10_000;
const BUSY = [429, 500, 502, 503, 504];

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
