export {
  addMcpServer,
  listMcpServers,
  loginToServer,
  type McpServerReport,
  removeMcpServer,
} from '../mcp/manage-servers.ts';
export type { McpEntry, McpScope } from '../settings/mcp-files.ts';
