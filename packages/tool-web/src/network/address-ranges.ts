import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Prefixes that carry an IPv4 address, and the byte at which it starts: mapped, NAT64 and 6to4. */
const CARRIERS = { '::ffff:0:0/96': 12, '64:ff9b::/96': 12, '2002::/16': 2 };
const GLOBAL_UNICAST = '2000::/3';
/** The library's names for what IANA lists as globally reachable. */
const PUBLIC = new Set(['unicast', 'as112', 'as112v6', 'amt']);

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
