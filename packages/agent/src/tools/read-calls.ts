import { randomBytes } from 'node:crypto';
import type { LanguageModelV4ToolCall } from '@ai-sdk/provider';
import { type Message, type ReplyPart, showCall } from '@kerf/schema';
import { cutText, messageOf } from '@kerf/schema/text';
import type { Reply } from '../model/read-reply.ts';
import { isObject, repairInput } from './repair-input.ts';
import { offeredTools, type Toolbox } from './toolbox.ts';

export type CallPart = Extract<ReplyPart, { type: 'tool-call' }>;

export interface PlannedCall {
  part: CallPart;
  /** Why the call can't run, in words for the model. */
  fault?: string;
}

/** The finish reasons after which no call may run, since its arguments may be truncated. */
const CUT_SHORT: Partial<Record<Reply['finishReason'], string>> = {
  length:
    'Your reply reached the output limit and was cut off, so none of its calls ran. ' +
    'Split the work into smaller calls: write a long file in parts, for example.',
  'content-filter': "The endpoint's content filter ended your reply, so none of its calls ran.",
};

/** Normalises a reply into the form that is logged, which every endpoint accepts back, and lists its calls. */
export function readCalls(
  reply: Reply,
  toolbox: Toolbox,
  usedIDs: Set<string>,
): { parts: ReplyPart[]; calls: PlannedCall[] } {
  const calls: PlannedCall[] = [];
  const parts = reply.parts.map((part): ReplyPart => {
    if (part.type !== 'tool-call') return { ...part, text: part.text.toWellFormed() };
    const { input = {}, fault } = readInput(part, toolbox);
    const call: CallPart = {
      type: 'tool-call',
      callID: claimID(part.toolCallId, usedIDs),
      tool: toolbox.has(part.toolName)
        ? part.toolName
        : part.toolName.replace(/[^\w-]/g, '_').slice(0, 64) || '_',
      input,
      view: showCall(toolbox.get(part.toolName)?.tool ?? {}, input),
      ...(part.providerMetadata && { providerMetadata: part.providerMetadata }),
    };
    calls.push({ part: call, fault: CUT_SHORT[reply.finishReason] ?? fault });
    return call;
  });
  return { parts, calls };
}

export function callIDsIn(messages: readonly Message[]): Set<string> {
  const parts = messages.flatMap((message) => (message.role === 'assistant' ? message.parts : []));
  return new Set(parts.flatMap((part) => (part.type === 'tool-call' ? [part.callID] : [])));
}

function readInput(call: LanguageModelV4ToolCall, toolbox: Toolbox): { input?: unknown; fault?: string } {
  const schema = toolbox.get(call.toolName)?.definition.inputSchema;
  if (!schema) {
    const names = offeredTools(toolbox)
      .map(({ name }) => name)
      .join(', ');
    return {
      fault: `There is no tool named ${JSON.stringify(cutText(call.toolName, 80))}. Use one of: ${names}.`,
    };
  }
  try {
    const input = repairInput(JSON.parse(call.input.trim() || '{}') ?? {}, schema);
    return isObject(input) ? { input } : { fault: 'The arguments must be a JSON object. Call again.' };
  } catch (error) {
    return { fault: `The arguments are not valid JSON, so nothing ran (${messageOf(error)}). Call again.` };
  }
}

function claimID(offered: string, used: Set<string>): string {
  // Nine letters and digits is the one form that every endpoint takes.
  const id =
    /^[\w-]{1,40}$/.test(offered) && !used.has(offered) ? offered : randomBytes(5).toString('hex').slice(1);
  used.add(id);
  return id;
}
