import * as fc from 'fast-check';
import ipaddr from 'ipaddr.js';
import { expect, test } from 'vitest';
import { mayConnect } from './admit.ts';

const words = (text: string) => text.trim().split(/\s+/);

// The blocks of IANA's special-purpose registries that are not globally reachable, and multicast.
const IPV4 = words(`
  0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
  192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/4 240.0.0.0/4`);
const IPV6 = words(`
  ::/128 ::1/128 ::/96 64:ff9b:1::/48 100::/64 100:0:0:1::/64 2001::/23 2001::/32 2001:2::/48 2001:10::/28
  2001:db8::/32 3fff::/20 5f00::/16 fc00::/7 fe80::/10 fec0::/10 ff00::/8`);

const endsOf = (block: string) => {
  const family = block.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4;
  return [family.networkAddressFromCIDR(block), family.broadcastAddressFromCIDR(block)].map(String);
};
const numberOf = (address: string) => address.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);

test.each([...IPV4, ...IPV6])('%s is refused from end to end, unless it is allowed', (block) => {
  for (const address of endsOf(block))
    expect([mayConnect(address), mayConnect(address, [block])]).toEqual([false, true]);
});

test('every other IPv4 address is public, and a carried one is judged as itself', async () => {
  const blocks = IPV4.map((block) => endsOf(block).map(numberOf));
  const edges = blocks
    .flatMap(([first, last]) => [first - 1, first, last, last + 1])
    .map((edge) => [edge >>> 0]);
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), (value) => {
      const plain = [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.');
      const halves = `${(value >>> 16).toString(16)}:${(value & 0xffff).toString(16)}`;
      const isPublic = !blocks.some(([first, last]) => first <= value && value <= last);
      for (const form of [
        plain,
        `::ffff:${plain}`,
        `::FFFF:${halves}`,
        `64:ff9b::${plain}`,
        `2002:${halves}::1`,
      ]) {
        expect(mayConnect(form), form).toBe(isPublic);
      }
    }),
    { examples: edges, numRuns: edges.length + fc.readConfigureGlobal().numRuns },
  );
});

test('public IPv6 passes, and what is no address does not', () => {
  expect(
    words('2001:200::1 2606:4700::1 2620:4f:8000::1 3fff:1000::').filter((one) => !mayConnect(one)),
  ).toEqual([]);
  expect(
    words('fe80::1%eth0 4000::1 ::1.2.3.4 1.2.3 01.2.3.4 name').filter((one) => mayConnect(one)),
  ).toEqual([]);
});
