import { createGuard } from '@kerf/permissions';
import { generateText, isStepCount, type ModelMessage, type ToolApprovalResponse } from 'ai';
import { model } from './model.ts';
import { rules, tools } from './tools.ts';

/** The guard decides for the AI SDK, which stops at each question and goes on with its answer. */
export async function runWithToolApproval(confirm: (question: string) => Promise<boolean>): Promise<string> {
  const toolApproval = createGuard({ root: process.cwd(), rules }).toolApproval(tools);
  const messages: ModelMessage[] = [{ role: 'user', content: 'Refund order 7.' }];
  while (true) {
    const result = await generateText({ model, tools, toolApproval, messages, stopWhen: isStepCount(10) });
    const answers: ToolApprovalResponse[] = [];
    for (const part of result.content) {
      if (part.type !== 'tool-approval-request' || part.isAutomatic) continue;
      const approved = await confirm(`May it use ${part.toolCall.toolName}?`);
      answers.push({
        type: 'tool-approval-response',
        approvalId: part.approvalId,
        approved,
        reason: approved ? undefined : 'The user said no.',
      });
    }
    if (answers.length === 0) return result.text;
    messages.push(...result.responseMessages, { role: 'tool', content: answers });
  }
}
