import { hash } from 'node:crypto';
import type { ModelOutput } from '@kerf/sandbox/tools';
import {
  ConfigError,
  describeAlways,
  type PermissionAnswer,
  type PermissionRequest,
  permissionAnswerSchema,
  ToolDeniedError,
  ValidationError,
} from '@kerf/schema';
import { lastValueOf } from '@kerf/schema/async';
import { describeIssues } from '@kerf/schema/parse';
import { cutText, messageOf, printable } from '@kerf/schema/text';
import {
  type CallToolRequest,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ContentBlock,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { asSchema, type Tool, type ToolSet } from 'ai';
import { z } from 'zod';

const MESSAGE_MAX_CHARS = 8000;

/** Sends a permission request to the client's user. It fits the `ask` option of `@kerf/permissions`. */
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
      // The client's history can't be seen from here. A fixed epoch makes tools send their instructions only once.
      const options = {
        toolCallId,
        messages: [],
        abortSignal: context.mcpReq.signal,
        context: { kerf: { epoch: 'mcp' } },
      };
      const input = await validInput(name, tool, given);
      const output = await lastValueOf(tool.execute(input, options));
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

/** What a model would read, with the typed result beside it. */
function toolResult(output: unknown, view: ModelOutput | undefined): CallToolResult {
  const content = contentOf(view ?? ({ type: 'json', value: output ?? null } as ModelOutput));
  const images = new Set(content.flatMap((block) => (block.type === 'image' ? block.data : [])));
  // Some clients show the model the structured result, where an image would be a wall of base64.
  const fields = Object.entries(Object(output)).filter(([, value]) => !images.has(value as string));
  const isRecord = typeof output === 'object' && output !== null && !Array.isArray(output);
  return { content, structuredContent: isRecord ? Object.fromEntries(fields) : { result: output } };
}

function contentOf(view: ModelOutput): ContentBlock[] {
  if (view.type === 'execution-denied')
    return [{ type: 'text', text: view.reason ?? 'The call was refused.' }];
  if (view.type !== 'content')
    return [{ type: 'text', text: typeof view.value === 'string' ? view.value : JSON.stringify(view.value) }];
  return view.value.flatMap((part): ContentBlock[] => {
    if (part.type === 'text') return [{ type: 'text', text: part.text }];
    if (part.type !== 'file' || part.data.type !== 'data' || typeof part.data.data !== 'string') return [];
    return [{ type: 'image', mimeType: part.mediaType, data: part.data.data }];
  });
}

/** Ends a call with an elicitation request. The client then repeats the call with the answer. */
class QuestionForClient extends Error {
  readonly result: InputRequiredResult;

  constructor(key: string, request: PermissionRequest) {
    const { tool, reason, preview } = request;
    super(reason);
    const text = [`Allow ${tool}? ${reason}`, preview?.command, describeAlways(request), preview?.diff]
      .filter(Boolean)
      .join('\n\n');
    const question = inputRequired.elicit({
      message: printable(
        text.length > MESSAGE_MAX_CHARS ? `${cutText(text, MESSAGE_MAX_CHARS)}\n… and more` : text,
      ),
      requestedSchema: {
        type: 'object',
        properties: {
          reply: { type: 'string', title: 'Allow it', enum: ['once', 'always', 'reject'], default: 'once' },
          feedback: { type: 'string', title: 'A note for the model' },
        },
      },
    });
    this.result = inputRequired({ inputRequests: { [key]: question } });
  }
}

/** The user's answer, if the call carries one for this same question. */
function answerOf(request: PermissionRequest, { mcpReq }: ServerContext, server: Server): PermissionAnswer {
  const declared = Object(mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  const { elicitation } = declared ?? server.getClientCapabilities() ?? {};
  if (!elicitation || (elicitation.url && !elicitation.form)) {
    throw new ToolDeniedError(
      `Permission denied: this needs approval, and this client can't ask for it. ${request.reason} Go on without it, or tell the user to allow it by a rule in Kerf's settings.`,
    );
  }
  const key = hash('sha256', JSON.stringify([request.tool, request.requests, request.preview]));
  const response = inputResponse(mcpReq.inputResponses, key);
  if (response.kind !== 'elicit') throw new QuestionForClient(key, request);
  const answer = permissionAnswerSchema.safeParse({ reply: 'once', ...response.content });
  return response.action === 'accept' && answer.success ? answer.data : { reply: 'reject' };
}
