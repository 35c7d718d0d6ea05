import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ConfigError } from '@kerf/schema';
import type { HostRequest } from '../../options.ts';

/** Without a port, any port is allowed. */
export interface HostRule {
  host: string;
  port?: number;
}

const LOOPBACK = subnets('127.0.0.0/8 0.0.0.0/8 ::/127');
const PRIVATE = subnets(
  '10.0.0.0/8 100.64.0.0/10 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.168.0.0/16 224.0.0.0/3 ::/96 64:ff9b:1::/48 fc00::/7 fe80::/9 ff00::/8',
);

export function parseHostRule(entry: string): HostRule {
  const [, wildcard = '', name = '', port] =
    /^(\*\.)?(\[.*\]|[^:/@*\s?#]+)(?::(\d{1,5}))?$/.exec(isIP(entry) === 6 ? `[${entry}]` : entry) ?? [];
  const host = canonicalHost(name);
  if (!host || (port && (Number(port) < 1 || Number(port) > 65_535))) {
    throw new ConfigError(
      `allowHosts holds "${entry}". Write a host such as example.com, *.example.com or localhost:5432.`,
    );
  }
  if (!port && isLoopback(host))
    throw new ConfigError(`allowHosts holds "${entry}". Add the port, as in localhost:5432.`);
  return { host: wildcard + host, port: port ? Number(port) : undefined };
}

/** One spelling for each host, so that `0x7f.1` is known for what it is. */
export function canonicalHost(name: string): string | undefined {
  const host = URL.parse(`http://${name}`)?.hostname.replace(/^\[|\]$|\.$/g, '');
  return host && host.length <= 253 && /^[\w.:-]+$/.test(host) ? host : undefined;
}

export function matches(rule: HostRule, { host, port }: HostRequest): boolean {
  if ((rule.port ?? port) !== port) return false;
  if (rule.host.startsWith('*.')) return !isIP(host) && host.endsWith(rule.host.slice(1));
  return rule.host === host || (rule.host === 'localhost' && (host === '127.0.0.1' || host === '::1'));
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || contains(LOOPBACK, host);
}

/** This machine's own addresses count, though they may be public ones. */
export function isPrivate(host: string): boolean {
  if (isLoopback(host) || contains(PRIVATE, host)) return true;
  if (!isIP(host)) return false;
  const own = new BlockList();
  for (const entry of Object.values(networkInterfaces()).flat()) {
    if (entry) own.addAddress(entry.address, entry.family === 'IPv6' ? 'ipv6' : 'ipv4');
  }
  return contains(own, host);
}

export function authority({ host, port }: HostRequest): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function contains(list: BlockList, host: string): boolean {
  return isIP(host) !== 0 && list.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}

function subnets(text: string): BlockList {
  const list = new BlockList();
  for (const [address = '', bits] of text.split(' ').map((subnet) => subnet.split('/'))) {
    list.addSubnet(address, Number(bits), address.includes(':') ? 'ipv6' : 'ipv4');
  }
  return list;
}
