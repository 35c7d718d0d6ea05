import { ConfigError, type PermissionAnswer, type PermissionRequest, ValidationError } from '@kerf/schema';
import { describeIssues, messageOf } from '@kerf/schema/utils';
import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { asSchema, type Tool, type ToolSet } from 'ai';
import { z } from 'zod';
import { answerOf, QuestionForClient } from './elicit.ts';
import { toolResult } from './tool-result.ts';

/** Puts a permission request to the client's user. It fits the `ask` option of `@kerf/permissions`. */
export type AskClient = (request: PermissionRequest) => Promise<PermissionAnswer>;

type CallTool = (
  call: CallToolRequest['params'],
  context: ServerContext,
  server: Server,
) => Promise<CallToolResult | InputRequiredResult>;

/** Makes the tools once, so that a guard's taint lasts as long as the connection. A tool's failure is its result. */
export function toolCaller(source: ToolSet | ((ask: AskClient) => ToolSet)): {
  tools: ReadonlyMap<string, Tool>;
  callTool: CallTool;
} {
  const askers = new Map<string, (request: PermissionRequest) => PermissionAnswer>();
  const ask: AskClient = async (request) => askers.get(request.callID)?.(request) ?? { reply: 'reject' };
  const tools = new Map(Object.entries(typeof source === 'function' ? source(ask) : source));
  for (const [name, { execute, needsApproval }] of tools) {
    if (!execute || needsApproval)
      throw new ConfigError(`The tool ${name} can't be served: it must have execute, and no needsApproval.`);
  }

  const callTool: CallTool = async ({ name, arguments: given = {} }, context, server) => {
    const tool = tools.get(name);
    if (!tool?.execute) {
      const message = `There is no tool ${name}. Use one of: ${[...tools.keys()].join(', ')}.`;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    const toolCallId = crypto.randomUUID();
    askers.set(toolCallId, (request) => answerOf(request, context, server));
    try {
      // The client's history is out of sight, so one epoch makes tools send instructions once.
      const options = {
        toolCallId,
        messages: [],
        abortSignal: context.mcpReq.signal,
        context: { kerf: { epoch: 'mcp' } },
      };
      const input = await validInput(name, tool, given);
      const output = await finalOutput(tool.execute(input, options));
      return toolResult(output, await tool.toModelOutput?.({ toolCallId, input, output }));
    } catch (error) {
      if (error instanceof QuestionForClient) return error.result;
      return { isError: true, content: [{ type: 'text', text: messageOf(error) }] };
    } finally {
      askers.delete(toolCallId);
    }
  };
  return { tools, callTool };
}

/** The AI SDK checks input before it calls a tool, so a tool need not check its own. */
async function validInput(name: string, tool: Tool, input: unknown): Promise<unknown> {
  const result = await asSchema(tool.inputSchema).validate?.(input);
  if (!result || result.success) return result ? result.value : input;
  const reason = result.error instanceof z.ZodError ? describeIssues(result.error) : result.error.message;
  throw new ValidationError(`Invalid input for ${name}: ${reason}`);
}

/** The result of a tool that streams is the last value that it yields. */
async function finalOutput(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const output of result as AsyncIterable<unknown>) last = output;
  return last;
}
