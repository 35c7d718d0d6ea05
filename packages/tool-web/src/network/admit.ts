import { lookup as systemLookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { ValidationError } from '@kerf/schema';
import { causeOf, requestError } from '../errors.ts';
import type { ResolvedAddress, WebSettings } from '../options.ts';
import { mayConnect } from './address-ranges.ts';

/** Gives the only addresses that a request may connect to. */
export type Pin = () => Promise<ResolvedAddress[]>;

/** Refuses a URL that may not be fetched. */
export async function admit(url: URL, settings: WebSettings): Promise<Pin> {
  const verdict = await settings.allowUrl?.(new URL(url));
  // Behind a proxy this name may not resolve here, and then it need not.
  if (verdict === true) return () => resolve(url, settings);
  if (verdict !== undefined)
    throw new ValidationError(`This URL on ${url.host} is refused by allowUrl. Use another.`);

  const addresses = await resolve(url, settings);
  const refused = addresses.find(({ address }) => !mayConnect(address, settings.allowAddresses));
  if (refused) {
    throw new ValidationError(
      `${url.host} is refused: ${refused.address} is a private or reserved address. Use a public URL, ` +
        'or ask the user to list its range in allowAddresses.',
    );
  }
  return async () => addresses;
}

async function resolve({ hostname }: URL, { lookup }: WebSettings): Promise<ResolvedAddress[]> {
  const host = hostname.replace(/^\[|\]$/g, '');
  try {
    const found = isIP(host)
      ? [{ address: host }]
      : await (lookup?.(host) ?? systemLookup(host, { all: true }));
    if (found.length > 0) return found.map(({ address }) => ({ address, family: isIP(address) }));
  } catch (error) {
    throw requestError(`${host} could not be resolved (${causeOf(error)}). Check the URL.`, error);
  }
  throw requestError(`${host} has no address. Check the URL.`);
}
