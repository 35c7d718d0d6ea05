import { codingTools } from '@kerf/coding-tools';
import type { WorkspaceRun } from '@kerf/sandbox';
import { generateText, isStepCount, type ModelMessage, type ToolApprovalResponse } from 'ai';
import { model } from './model.ts';

const INSTRUCTIONS =
  'You triage bug reports. Check out the repository, try to reproduce the bug, and say what you ran, what you saw and the likely cause. Fix nothing.';

/** The AI SDK stops at each shell command, and the run keeps its container until the answer comes. */
export async function triage(
  run: WorkspaceRun,
  report: string,
  confirm: (call: unknown) => Promise<boolean>,
  abortSignal: AbortSignal,
): Promise<string> {
  const tools = { ...run.tools(), ...codingTools(run) };
  const messages: ModelMessage[] = [{ role: 'user', content: report }];
  while (true) {
    const result = await generateText({
      model,
      instructions: INSTRUCTIONS,
      messages,
      tools,
      toolApproval: ({ toolCall }) => (toolCall.toolName === 'bash' ? 'user-approval' : undefined),
      stopWhen: isStepCount(30),
      abortSignal,
    });
    const answers: ToolApprovalResponse[] = [];
    for (const part of result.content) {
      if (part.type !== 'tool-approval-request') continue;
      const approved = await confirm(part.toolCall.input);
      answers.push({ type: 'tool-approval-response', approvalId: part.approvalId, approved });
    }
    if (answers.length === 0) return result.text;
    messages.push(...result.responseMessages, { role: 'tool', content: answers });
  }
}
