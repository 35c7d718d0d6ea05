import { describeCall, traitsOf } from '@kerf/schema';
import type { ModelMessage, ToolApprovalStatus, ToolSet } from 'ai';
import type { ApprovalQuestion } from './assess.ts';
import type { Gate } from './gate.ts';

export type ToolApproval = (options: {
  toolCall: { toolCallId: string; toolName: string; input: unknown };
  messages: ModelMessage[];
}) => Promise<ToolApprovalStatus>;

/** Approval requests that reach a person through the AI SDK. */
export interface SdkApprovals {
  forTools(tools: ToolSet): ToolApproval;
  /** Whether this exact request was already approved through the AI SDK, so that a wrapped tool need not ask again. */
  redeem(callID: string, question: ApprovalQuestion, messages: readonly ModelMessage[] | undefined): boolean;
}

export function createSdkApprovals(gate: Gate): SdkApprovals {
  const asked = new Map<string, string>();
  return {
    forTools:
      (tools) =>
      async ({ toolCall: { toolCallId: callID, toolName: name, input }, messages }) => {
        const tool = tools[name] ?? {};
        gate.taint.notice(messages, tools);
        // A throw here would end the whole run.
        const description = await describeCall(name, tool, input).catch((error: Error) => error);
        if (description instanceof Error) return { type: 'denied', reason: description.message };
        const found = await gate.assess({
          ...description,
          callID,
          tool: name,
          input,
          traits: traitsOf(tool),
        });
        if (found.effect === 'allow') return 'not-applicable';
        if (found.effect === 'deny') return { type: 'denied', reason: found.reason };
        asked.set(callID, JSON.stringify(found.requests));
        return { type: 'user-approval', reason: found.reason };
      },
    redeem: (callID, question, messages = []) =>
      asked.get(callID) === JSON.stringify(question.requests) &&
      isApproved(callID, messages) &&
      asked.delete(callID),
  };
}

function isApproved(callID: string, messages: readonly ModelMessage[]): boolean {
  const request = messages
    .flatMap(({ role, content }) => (role === 'assistant' && Array.isArray(content) ? content : []))
    .filter((part) => part.type === 'tool-approval-request')
    .findLast(({ toolCallId }) => toolCallId === callID);
  const last = messages.at(-1);
  return (
    last?.role === 'tool' &&
    last.content.some(
      (part) =>
        part.type === 'tool-approval-response' && part.approved && part.approvalId === request?.approvalId,
    )
  );
}
