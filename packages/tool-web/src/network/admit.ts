import { lookup as systemLookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { ValidationError } from '@kerf/schema';
import ipaddr from 'ipaddr.js';
import { causeOf, requestError } from '../errors.ts';
import { type ResolvedAddress, URL_MAX_CHARS, type WebSettings } from '../options.ts';

/** Prefixes that carry an IPv4 address, and the byte at which it starts: mapped, NAT64 and 6to4. */
const CARRIERS = { '::ffff:0:0/96': 12, '64:ff9b::/96': 12, '2002::/16': 2 };
const GLOBAL_UNICAST = '2000::/3';
/** The library's names for what IANA lists as globally reachable. */
const PUBLIC = new Set(['unicast', 'as112', 'as112v6', 'amt']);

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

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Whether an address is public, or in one of the `allowed` CIDR ranges. */
export function mayConnect(text: string, allowed: readonly string[] = []): boolean {
  if (isIP(text) === 0) return false;
  // The library would read the old form `::a.b.c.d` as a mapped address, and the URL parser does not.
  const outer = ipaddr.parse(
    isIP(text) === 4 ? text : new URL(`http://[${text.split('%')[0]}]`).hostname.slice(1, -1),
  );
  const start = Object.entries(CARRIERS).find(([range]) => isIn(outer, range))?.[1];
  const address =
    start === undefined ? outer : ipaddr.fromByteArray(outer.toByteArray().slice(start, start + 4));
  if (allowed.some((range) => isIn(outer, range) || isIn(address, range))) return true;
  return PUBLIC.has(address.range()) && (address.kind() === 'ipv4' || isIn(address, GLOBAL_UNICAST));
}

function isIn(address: Address, range: string): boolean {
  const [first, bits] = ipaddr.parseCIDR(range);
  return first.kind() === address.kind() && address.match(first, bits);
}

/** An `http` or `https` URL without credentials or a fragment. `from` is the page that redirected to it. */
export function checkedUrl(text: string, from?: URL): URL {
  const refuse = (fault: string): Error =>
    new ValidationError(`${from ? 'The page redirects to a URL that' : 'The URL'} ${fault}. Use another.`);
  if (!URL.canParse(text, from?.href)) throw refuse('is not valid: a whole one starts with https://');
  const url = new URL(text, from);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') throw refuse('is neither http nor https');
  if (url.username || url.password) throw refuse('holds credentials');
  url.hash = '';
  if (url.href.length > URL_MAX_CHARS || url.hostname.length > 254) throw refuse('is too long');
  return url;
}
