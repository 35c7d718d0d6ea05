import { randomUUID } from 'node:crypto';
import { checkSpending, type TaskOutcome } from '@kerf/backend-contract';
import { runningTurn } from '@kerf/schema';
import type { ModelMessage, ToolSet } from 'ai';
import { sizeAfterStep } from '../context/context-size.ts';
import { openConversation } from '../context/conversation.ts';
import { messagesTokens } from '../context/estimate-tokens.ts';
import type { EventLog } from '../log/event-log.ts';
import type { ModelSettings } from '../model/model-settings.ts';
import { keepingPartialReply } from '../model/partial-reply.ts';
import { callIDsIn, readCalls } from '../tools/read-calls.ts';
import { runCalls } from '../tools/run-calls.ts';
import { todoTool } from '../tools/todo-tool.ts';
import { openToolbox } from '../tools/toolbox.ts';
import { isSteered, takeInputs } from './inputs.ts';
import type { RunningTurn, Worker } from './turn.ts';
import { type StepVerdict, watchProgress } from './watch-progress.ts';

const DEFAULT_MAX_STEPS = 100;

/** The turn loop: ask the model, run its calls, and go round until it answers or is stuck. */
export async function modelWorker(log: EventLog, settings: ModelSettings, tools: ToolSet): Promise<Worker> {
  const toolbox = await openToolbox({ ...tools, todowrite: tools.todowrite ?? todoTool(log) });
  const conversation = openConversation(log, settings, toolbox);

  async function work(turn: RunningTurn): Promise<TaskOutcome> {
    const judge = watchProgress([...toolbox.keys()]);
    const usedIDs = callIDsIn(log.state.messages);
    for (;;) {
      turn.signal.throwIfAborted();
      checkBudget(turn);
      takeInputs(log);

      const messageID = randomUUID();
      const { reply, prompt } = await keepingPartialReply(turn, messageID, () =>
        conversation.ask(turn, messageID),
      );
      const { parts, calls } = readCalls(reply, toolbox, usedIDs);
      const estimate =
        conversation.size() + messagesTokens([{ id: messageID, time: 0, role: 'assistant', parts }]);
      const contextTokens = sizeAfterStep(estimate, reply.usage);
      log.append({ type: 'step.finished', messageID, parts, usage: reply.usage, contextTokens });

      const finished = await runCalls(calls, {
        turn,
        toolbox,
        context: conversation.callContext(turn),
        messages: prompt.slice(1) as ModelMessage[],
        usableTokens: conversation.limits.usable,
      });
      turn.signal.throwIfAborted();

      const { outcome, nudge }: StepVerdict = judge(reply, finished);
      if (outcome && !isSteered(log)) return outcome;
      if (nudge) log.append({ type: 'context.added', text: nudge });
    }
  }

  return {
    work,
    brief: conversation.brief,
    compact: conversation.shrink,
    selfHealAttempts: settings.selfHealAttempts,
  };
}

function checkBudget({ log, budget }: RunningTurn): void {
  const { steps = 0, usage } = runningTurn(log.state) ?? {};
  // Where the endpoint reports no usage, each step is counted at the size of its context.
  const tokens = (usage ? usage.inputTokens + usage.outputTokens : 0) || steps * log.state.contextTokens;
  checkSpending({ ...budget, maxSteps: budget.maxSteps ?? DEFAULT_MAX_STEPS }, { steps, tokens });
}
