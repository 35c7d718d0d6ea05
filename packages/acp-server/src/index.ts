export type { AcpServerOptions } from './options.ts';
export { type AcpServer, serveAcp } from './serve-acp.ts';
