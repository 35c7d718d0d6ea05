import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { DockerOptions } from 'dockerode';
import { z } from 'zod';

const configSchema = z.object({ currentContext: z.string().optional() });
const contextSchema = z.object({ Endpoints: z.object({ docker: z.object({ Host: z.string() }) }) });

export interface EngineAddress {
  /** For messages. */
  address: string;
  /** Absent when the client finds the engine itself, by `DOCKER_HOST` or at the default socket. */
  connection?: DockerOptions;
}

/** The engine that `docker` would use: `DOCKER_HOST`, else `DOCKER_CONTEXT`, else the current context. */
export function findEngine(env: NodeJS.ProcessEnv = process.env): EngineAddress {
  if (env.DOCKER_HOST) return { address: env.DOCKER_HOST };
  const folder = env.DOCKER_CONFIG || `${homedir()}/.docker`;
  const name = env.DOCKER_CONTEXT || readJson(`${folder}/config.json`, configSchema)?.currentContext;
  if (!name || name === 'default') return { address: 'its default socket' };

  const id = createHash('sha256').update(name).digest('hex');
  const host = readJson(`${folder}/contexts/meta/${id}/meta.json`, contextSchema)?.Endpoints.docker.Host;
  if (!host)
    throw new ConfigError(
      `The Docker context ${name} does not exist. Choose another with docker context use.`,
    );
  const address = `${host} (context ${name})`;
  if (host.startsWith('unix://'))
    return { address, connection: { socketPath: host.slice('unix://'.length) } };

  const url = URL.parse(host);
  if (url?.protocol !== 'tcp:' && url?.protocol !== 'ssh:') {
    throw new ConfigError(`The Docker context ${name} names ${host}, which is no unix, tcp or ssh address.`);
  }
  const remote = { socketPath: undefined, host: url.hostname };
  if (url.protocol === 'ssh:') {
    const login = { username: url.username, sshOptions: { agent: env.SSH_AUTH_SOCK } };
    return { address, connection: { ...remote, ...login, protocol: 'ssh', port: url.port || 22 } };
  }
  const [ca, cert, key] = ['ca', 'cert', 'key']
    .map((file) => `${folder}/contexts/tls/${id}/docker/${file}.pem`)
    .map((path) => (existsSync(path) ? readFileSync(path) : undefined));
  const isSecure = Boolean(ca || cert);
  const port = url.port || (isSecure ? 2376 : 2375);
  return { address, connection: { ...remote, protocol: isSecure ? 'https' : 'http', port, ca, cert, key } };
}

function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8').trim() || '{}'));
  } catch (cause) {
    throw new ConfigError(`Docker's ${path} can't be read: ${messageOf(cause)}`, { cause });
  }
}
