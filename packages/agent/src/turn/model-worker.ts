import { randomUUID } from 'node:crypto';
import type { TaskOutcome } from '@kerf/backend-contract';
import type { ToolResult } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import type { ModelMessage, ToolSet } from 'ai';
import { sizeAfterStep } from '../context/context-size.ts';
import { openConversation } from '../context/conversation.ts';
import { messagesTokens } from '../context/estimate-tokens.ts';
import type { EventLog } from '../log/event-log.ts';
import { authorOf, type ModelSettings } from '../model/model-settings.ts';
import { keepingPartialReply } from '../model/partial-reply.ts';
import { type ChangingTools, changingToolbox } from '../tools/changing-toolbox.ts';
import { callIDsIn, readCalls } from '../tools/read-calls.ts';
import { runCalls, type SettledCall } from '../tools/run-calls.ts';
import { todoTool } from '../tools/todo-tool.ts';
import { openToolbox } from '../tools/toolbox.ts';
import { fileAttacher } from './attach-files.ts';
import { checkBudget } from './check-budget.ts';
import { isSteered, takeInputs } from './inputs.ts';
import { type Delegation, taskTool } from './subagents.ts';
import type { RunningTurn, Worker } from './turn.ts';
import { type StepVerdict, watchProgress } from './watch-progress.ts';

/** A reply that has taken this long is likely to take as long again. */
const SPARE_TIME_MS = 500;

/** The turn loop: ask the model, run its calls, and go round until it answers or is stuck. */
export async function modelWorker(
  log: EventLog,
  settings: ModelSettings,
  tools: ToolSet,
  { delegation, changingTools }: { delegation?: Delegation; changingTools?: ChangingTools } = {},
): Promise<Worker> {
  let current: RunningTurn;
  const task = delegation && { task: taskTool(delegation, () => current) };
  const fixed = await openToolbox({ ...task, ...tools, todowrite: tools.todowrite ?? todoTool(log) });
  const { toolbox, refresh } = changingToolbox(log, fixed, changingTools);
  const conversation = openConversation(log, settings, toolbox);
  const model = authorOf(settings);
  const attachFiles = fileAttacher(settings);

  async function work(turn: RunningTurn): Promise<TaskOutcome> {
    current = turn;
    await untilAborted(refresh(), turn.signal);
    const judge = watchProgress([...toolbox.keys()]);
    const usedIDs = callIDsIn(log.state.messages);
    for (;;) {
      turn.signal.throwIfAborted();
      await checkBudget(turn, settings);
      await takeInputs(turn, { callTool });
      await untilAborted(refresh(), turn.signal);
      await attachFiles(turn, conversation.limits.usable);

      const messageID = randomUUID();
      const thinking = setTimeout(turn.changes.prepare, SPARE_TIME_MS);
      const { reply, prompt } = await keepingPartialReply(turn, messageID, () =>
        conversation.ask(turn, messageID),
      ).finally(() => clearTimeout(thinking));
      const { parts, calls } = readCalls(reply, toolbox, usedIDs);
      const estimate =
        conversation.size() + messagesTokens([{ id: messageID, time: 0, role: 'assistant', parts }]);
      const contextTokens = sizeAfterStep(estimate, reply.usage);
      log.append({ type: 'step.finished', messageID, model, parts, usage: reply.usage, contextTokens });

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

  async function callTool(turn: RunningTurn, tool: string, input: unknown): Promise<ToolResult> {
    const step = {
      turn,
      toolbox,
      context: conversation.callContext(turn),
      messages: [],
      usableTokens: conversation.limits.usable,
      isUnlogged: true,
    };
    const [{ result }] = (await runCalls(
      [{ part: { type: 'tool-call', callID: randomUUID(), tool, input } }],
      step,
    )) as [SettledCall];
    return result;
  }

  return {
    work,
    callTool,
    brief: conversation.brief,
    takesAttachments: settings.readAttachment !== undefined,
    compact: conversation.shrink,
    selfHealAttempts: settings.selfHealAttempts,
  };
}
