import { KerfError, traitsOf } from '@kerf/schema';
import { type Tool as McpTool, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { asSchema, type Tool, type ToolSet } from 'ai';
import { isTooLarge } from '../too-large.ts';
import { type AskClient, toolCaller } from './call-tool.ts';

export interface McpServerOptions {
  /** How the server names itself to clients. */
  name: string;
  version: string;
  /** For the client's model. */
  instructions?: string;
  /** Stops the server. */
  signal?: AbortSignal;
  /** Awaited after each call, failed or not, before the client gets its result. */
  afterCall?(toolName: string): void | Promise<void>;
  /** Gets the transport's errors, and goes to `console.warn` by default. An oversized message gives a `KerfError`. */
  onError?(error: Error): void;
}

/**
 * Serves tools over stdio, until the client closes stdin or `signal` aborts. To guard them, pass a function:
 * it gets an `ask` that puts permission requests to the client's user.
 */
export async function serveMcpTools(
  source: ToolSet | ((ask: AskClient) => ToolSet),
  options: McpServerOptions,
): Promise<void> {
  const { name, version, instructions, signal, afterCall, onError = console.warn } = options;
  const { tools, callTool } = toolCaller(source);

  function createServer(): Server {
    const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler('tools/list', async () => ({
      tools: await Promise.all([...tools].map(([toolName, tool]) => describeTool(toolName, tool))),
    }));
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const result = await callTool(params, context, server);
      await afterCall?.(params.name);
      return result;
    });
    return server;
  }

  const connection = serveStdio(createServer, {
    onerror: (error) =>
      onError(isTooLarge(error.message) ? new KerfError('mcp_too_large', error.message) : error),
  });
  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    if (signal?.aborted) resolve(undefined);
    signal?.addEventListener('abort', resolve, { once: true });
  });
  await connection.close();
}

async function describeTool(name: string, tool: Tool): Promise<McpTool> {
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
