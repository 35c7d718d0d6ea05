export { acpBackend } from './acp-backend.ts';
export type { AcpBackendOptions } from './options.ts';
