export { connectMcpServers, type McpConnections } from './client/connect-servers.ts';
export type { McpClientOptions, McpServerConfig } from './client/options.ts';
export type { AskClient } from './server/call-tool.ts';
export { type McpServerOptions, serveMcpTools } from './server/serve-tools.ts';
