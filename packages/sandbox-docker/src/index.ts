export { dockerSandbox } from './docker-sandbox.ts';
export type { DockerSandboxOptions } from './options.ts';
