import { createGuard } from '@kerf/permissions';
import { generateText, isStepCount } from 'ai';
import { model } from './model.ts';
import { rules, tools } from './tools.ts';

/** The guard wraps the tools, and a call waits while a person is asked. */
export async function runWrapped(confirm: (question: string) => Promise<boolean>): Promise<string> {
  const guard = createGuard({
    root: process.cwd(),
    rules,
    ask: async ({ reason }) => ({ reply: (await confirm(reason)) ? 'once' : 'reject' }),
    beforeToolExecution({ tool, input }) {
      if (tool === 'refund') return { input: { euros: Math.min((input as { euros: number }).euros, 100) } };
      return undefined;
    },
  });
  const { text } = await generateText({
    model,
    tools: guard.wrap(tools),
    prompt: 'Refund order 7.',
    stopWhen: isStepCount(10),
  });
  return text;
}
