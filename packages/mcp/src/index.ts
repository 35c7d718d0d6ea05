export { connectMcpServers, type McpConnections, type McpServerState } from './client/connect-servers.ts';
export type { McpClientOptions, McpServerConfig } from './client/options.ts';
export type { McpPrompt } from './client/prompts.ts';
export { logoutOfMcpServer } from './oauth/credentials.ts';
export { loginToMcpServer, type McpLoginOptions } from './oauth/login.ts';
export type { AskClient } from './server/call-tool.ts';
export { type McpServerOptions, serveMcpTools } from './server/serve-tools.ts';
