import { traitsOf } from '@kerf/schema';
import type { Tool as McpTool } from '@modelcontextprotocol/server';
import { asSchema, type Tool } from 'ai';

export async function describeTool(name: string, tool: Tool): Promise<McpTool> {
  const { readOnly, outbound, untrusted } = traitsOf(tool);
  // MCP reads a schema that names no dialect as 2020-12, and some clients refuse any other.
  const { $schema: _, ...schema } = await asSchema(tool.inputSchema).jsonSchema;
  return {
    name,
    description: typeof tool.description === 'string' ? tool.description : undefined,
    inputSchema: schema as McpTool['inputSchema'],
    annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, openWorldHint: outbound || untrusted },
  };
}
