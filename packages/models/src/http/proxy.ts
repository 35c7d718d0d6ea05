import type { Agent } from 'node:http';
import { ConfigError } from '@kerf/schema';
import type { Environment } from '../provider.ts';
import { isLoopback } from './hosts.ts';

export const PROXY_VARIABLES: readonly string[] = ['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap(
  (name) => [name, name.toLowerCase()],
);

/** One agent for each proxy, so that connections are reused. */
const agents = new Map<string, Agent>();

/** The agent that reaches `url` through the proxy that `env` names, or `undefined` for a direct connection. */
export async function proxyAgent(url: URL, env: Environment): Promise<Agent | undefined> {
  const proxy = proxyFor(url, env);
  if (!proxy) return undefined;
  const key = `${url.protocol} ${proxy}`;
  const ProxyAgent =
    url.protocol === 'https:'
      ? (await import('https-proxy-agent')).HttpsProxyAgent
      : (await import('http-proxy-agent')).HttpProxyAgent;
  if (!agents.has(key)) agents.set(key, new ProxyAgent(proxy, { keepAlive: true }));
  return agents.get(key);
}

export function proxyFor(url: URL, env: Environment): URL | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const isSecure = url.protocol === 'https:';
  const name = isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const address = read(name);
  // A proxy can't reach a model server on this machine, and few people list it in NO_PROXY.
  if (!address || (!isSecure && isLoopback(url.hostname))) return undefined;
  const exempt = read('NO_PROXY')
    .toLowerCase()
    .split(/[\s,]+/);
  if (exempt.some((entry) => matches(entry, url.hostname, url.port || (isSecure ? '443' : '80'))))
    return undefined;
  const proxy = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  throw new ConfigError(`${name} must be an http or https address, such as http://proxy.example:3128.`);
}

/** As in curl, a name covers its subdomains too. */
function matches(entry: string, hostname: string, port: string): boolean {
  if (entry === '*' || `[${entry}]` === hostname) return true;
  const [, host = '', onlyPort = port] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
  return host !== '' && onlyPort === port && (hostname === host || hostname.endsWith(`.${host}`));
}
