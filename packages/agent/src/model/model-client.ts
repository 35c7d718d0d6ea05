import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { KerfError } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import { type ClassifiedError, classifyError } from './classify-error.ts';
import { type Dialect, dialectAfter } from './dialect.ts';
import type { ModelSettings } from './model-settings.ts';
import { REPORT_PINGS } from './provider-hints.ts';
import { type Reading, type Reply, readReply } from './read-reply.ts';

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 120_000;
const MAX_DIALECT_CHANGES = 4;

const OVERFLOW_CODE = 'context_overflow';

/** Gets a reply with its cost, and retries transient errors. It throws the codes `model_request` and `context_overflow`. */
export type AskModel = (
  build: (dialect: Dialect) => LanguageModelV4CallOptions,
  options: Omit<Reading, 'idleTimeoutMs' | 'startTimeoutMs' | 'onStall' | 'onSlowStart'> & {
    maxRetries?: number;
  },
) => Promise<Reply>;

export function modelClient(settings: ModelSettings, log: EventLog): AskModel {
  const { model, contextWindow, idleTimeoutMs, startTimeoutMs, temperature, sendReasoning, cost, abilities } =
    settings;
  let dialect: Dialect = {
    reasoning: sendReasoning ? 'as-given' : 'never',
    staleUntil: 0,
    imagesAfter: abilities.images === false ? Infinity : 0,
    pdf: abilities.pdf !== false,
    repeatedRoles: true,
    maxOutputTokens: Infinity,
  };
  let everReached = false;

  return async (build, { maxRetries = settings.maxRetries, ...reading }) => {
    const startedAt = Date.now();
    let attempt = 0;
    let changes = 0;
    // A change of dialect is kept only once it has worked.
    let trying = dialect;

    function onStall(silentMs: number): void {
      const next =
        attempt < maxRetries ? `retry ${attempt + 1} of ${maxRetries} begins` : 'the request fails';
      const text = `The reply has been silent for ${silentMs / 1000} s. After ${idleTimeoutMs / 1000} s, ${next}.`;
      log.append({ type: 'notice', level: 'warn', text });
    }

    function onSlowStart(): void {
      const text = `The server has sent nothing for ${idleTimeoutMs / 1000} s. It may still be reading the prompt, so it has ${startTimeoutMs / 1000} s to begin.`;
      log.append({ type: 'notice', level: 'warn', text });
    }

    let reply: Reply | undefined;
    while (!reply) {
      const built = build(trying);
      const maxOutputTokens = Math.min(
        built.maxOutputTokens ?? settings.maxOutputTokens,
        trying.maxOutputTokens,
      );
      const request = { ...built, maxOutputTokens, temperature, providerOptions: REPORT_PINGS };
      try {
        reply = await readReply(model, request, {
          ...reading,
          idleTimeoutMs,
          startTimeoutMs,
          onStall,
          onSlowStart,
        });
      } catch (error) {
        reading.signal.throwIfAborted();
        const failure = classifyError(error);
        everReached ||= failure.kind !== 'unreachable';
        if (failure.kind === 'overflow') {
          const remedy = `the context window is set to ${contextWindow} tokens; set it to the model's own, or send less`;
          throw new KerfError(OVERFLOW_CODE, `${failure.reason} (${remedy})`);
        }

        const other =
          changes < MAX_DIALECT_CHANGES && dialectAfter(failure, trying, startedAt, hasPdf(built));
        if (other) {
          trying = other;
          changes += 1;
          if (failure.kind === 'permanent') continue;
        }
        if (failure.kind === 'permanent' || !everReached)
          throw new KerfError('model_request', failure.reason);
        attempt += 1;
        const delayMs = delayBefore(attempt, maxRetries, failure);
        log.append({ type: 'step.retrying', attempt, maxRetries, delayMs, reason: failure.reason });
        await sleep(delayMs, undefined, { signal: reading.signal });
      }
    }
    everReached = true;
    dialect = trying;
    if (!reply.usage) return reply;
    const costUsd = await cost?.(reply.usage);
    return costUsd === undefined ? reply : { ...reply, usage: { ...reply.usage, costUsd } };
  };
}

function hasPdf({ prompt }: LanguageModelV4CallOptions): boolean {
  return prompt.some(
    ({ role, content }) =>
      role === 'user' && content.some((part) => part.type === 'file' && part.mediaType === 'application/pdf'),
  );
}

export function isOverflow(error: unknown): boolean {
  return error instanceof KerfError && error.code === OVERFLOW_CODE;
}

/** How long to wait. It throws when there should be no further attempt. */
function delayBefore(attempt: number, maxRetries: number, { reason, retryAfterMs }: ClassifiedError): number {
  if (retryAfterMs !== undefined && retryAfterMs > LONGEST_RETRY_AFTER_MS) {
    throw new KerfError('model_request', `${reason}. Try again in ${roughly(retryAfterMs)}.`);
  }
  if (attempt > maxRetries) {
    throw new KerfError('model_request', attempt > 1 ? `${reason} (tried ${attempt} times)` : reason);
  }
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS);
  return Math.round(retryAfterMs ?? backoff * (0.75 + Math.random() / 4));
}

function roughly(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
}
