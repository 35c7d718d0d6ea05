import { isIP } from 'node:net';
import type { CallContext } from '@kerf/schema';
import { callback, parseOptions, TIMER_MAX_MS } from '@kerf/schema/parse';
import { z } from 'zod';

export interface ResolvedAddress {
  address: string;
  family: number;
}

export interface WebToolsOptions {
  /** Makes the requests. Addresses are still checked, but it makes its own connections. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Resolves a host name. The system's resolver by default. */
  lookup?: (host: string) => Promise<readonly ResolvedAddress[]>;
  /** Asked first, for each redirect too: `true` allows, `false` refuses, `undefined` leaves it to the check. */
  allowUrl?: (url: URL) => boolean | undefined | Promise<boolean | undefined>;
  /** CIDR ranges to let through, such as `10.1.0.0/16`. */
  allowAddresses?: readonly string[];
  /** How much of a body is read, counted after unpacking. 5 MiB by default. */
  maxBytes?: number;
  /** For the whole of a call. 30 seconds by default. */
  timeoutMs?: number;
}

export type WebSettings = WebToolsOptions &
  Pick<CallContext, 'mayFetch'> &
  Required<Pick<WebToolsOptions, 'allowAddresses' | 'maxBytes' | 'timeoutMs'>>;

/** Much more would not fit in one string. */
const LARGEST_BODY = 256 * 1024 * 1024;

function isRange(text: string): boolean {
  const [, address = '', bits] = /^([^/%]+)\/(\d{1,3})$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

export function checkOptions(options: unknown): WebSettings {
  const schema = z.strictObject({
    fetch: callback<WebToolsOptions['fetch']>().optional(),
    lookup: callback<WebToolsOptions['lookup']>().optional(),
    allowUrl: callback<WebToolsOptions['allowUrl']>().optional(),
    allowAddresses: z
      .array(z.string().refine(isRange, 'must be a CIDR range, such as 10.1.0.0/16'))
      .default([]),
    maxBytes: z.int().min(1).max(LARGEST_BODY).default(WEB_FETCH_MAX_BYTES),
    timeoutMs: z.int().min(1).max(TIMER_MAX_MS).default(WEB_TIMEOUT_MS),
  });
  return parseOptions('webTools', schema, options);
}

/** The default for `maxBytes`: how much of a body is read, counted after unpacking. */
export const WEB_FETCH_MAX_BYTES: number = 5 * 1024 * 1024;
/** The most characters that one call gives. */
export const WEB_FETCH_MAX_CHARS = 65_536;
/** The default for `timeoutMs`. It covers look-ups, redirects, the body and its conversion. */
export const WEB_TIMEOUT_MS = 30_000;
/** The most redirects that one call follows. */
export const WEB_MAX_REDIRECTS = 5;

export const URL_MAX_CHARS = 8192;
