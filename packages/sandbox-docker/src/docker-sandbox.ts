import type { SandboxProvider } from '@kerf/sandbox';
import { remoteProvider } from '@kerf/sandbox/provider';
import { ConfigError } from '@kerf/schema';
import { messageOf, parseOptions } from '@kerf/schema/utils';
import Docker from 'dockerode';
import { dockerEngine } from './docker-engine.ts';
import { type DockerSandboxOptions, optionsSchema } from './options.ts';

/** A provider that makes one container for each workspace, on the engine that `DOCKER_HOST` names. */
export function dockerSandbox(options: DockerSandboxOptions = {}): SandboxProvider {
  const settings = parseOptions('dockerSandbox', optionsSchema, options);
  const address = process.env.DOCKER_HOST || 'its default socket';
  return remoteProvider('docker', dockerEngine(newClient(), address, settings));
}

function newClient(): Docker {
  try {
    return new Docker();
  } catch (cause) {
    throw new ConfigError(`DOCKER_HOST or DOCKER_CERT_PATH can't be used: ${messageOf(cause)}`, { cause });
  }
}
