import { createGuard, type PermissionOptions } from '@kerf/permissions';
import type { PermissionAnswer, PermissionRequest } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import {
  type CallToolRequest,
  type CallToolResult,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { ToolSet } from 'ai';
import { answerOf, QuestionForClient } from './elicit.ts';
import { toolResult } from './tool-result.ts';

type ToolCaller = (
  call: CallToolRequest['params'],
  context: ServerContext,
  server: Server,
) => Promise<CallToolResult | InputRequiredResult>;

/** Runs calls under one guard, so that taint lasts as long as the connection. A tool's failure is its result. */
export function toolCaller(unguarded: ToolSet, permissions: PermissionOptions): ToolCaller {
  const askers = new Map<string, (request: PermissionRequest) => PermissionAnswer>();
  const ask: PermissionOptions['ask'] = async (request) =>
    askers.get(request.callID)?.(request) ?? { reply: 'reject' };
  const tools = new Map(Object.entries(createGuard({ ...permissions, ask }).wrap(unguarded)));

  return async ({ name, arguments: input = {} }, context, server) => {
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
      const output = await tool.execute(input, options);
      return toolResult(output, await tool.toModelOutput?.({ toolCallId, input, output }));
    } catch (error) {
      if (error instanceof QuestionForClient) return error.result;
      return { isError: true, content: [{ type: 'text', text: messageOf(error) }] };
    } finally {
      askers.delete(toolCallId);
    }
  };
}
