import { hash } from 'node:crypto';
import {
  describeAlways,
  type PermissionAnswer,
  type PermissionRequest,
  permissionAnswerSchema,
  ToolDeniedError,
} from '@kerf/schema';
import { cutText, printable } from '@kerf/schema/utils';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';

const MESSAGE_MAX_CHARS = 8000;

/** Ends a call with an elicitation request. The client then repeats the call with the answer. */
export class QuestionForClient extends Error {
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
export function answerOf(
  request: PermissionRequest,
  { mcpReq }: ServerContext,
  server: Server,
): PermissionAnswer {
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
