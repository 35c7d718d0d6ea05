export { k8sSandbox } from './k8s-sandbox.ts';
export type { K8sSandboxOptions } from './options.ts';
