import type { CommandResult, Message, Usage } from '@kerf/schema';
import { costText, counted } from '@kerf/schema/text';
import { contextSize } from '../context/context-size.ts';
import { estimateTokens, messagesTokens, resultTokens } from '../context/estimate-tokens.ts';
import { visibleMessages } from '../context/visible-messages.ts';
import { windowLimits } from '../context/window-limits.ts';
import { modelSettings } from '../model/model-settings.ts';
import { toolsFor } from '../session/agents.ts';
import type { CommandCall, SessionCommand } from '../session/contract.ts';
import { offeredTokens, openToolbox } from '../tools/toolbox.ts';

/** The commands that say what a session has used. */
export const USAGE_COMMANDS: readonly SessionCommand[] = [
  { name: 'cost', description: 'show the tokens and the cost so far', run: showCost },
  { name: 'context', description: "show what fills the model's context", run: showContext },
];

const number = (count: number): string => Math.round(count).toLocaleString('en');

function showCost({ session: { state } }: CommandCall): CommandResult {
  const last = state.turns.at(-1);
  if (!last || state.usage.inputTokens + state.usage.outputTokens === 0)
    return { text: last ? 'The endpoint has reported no tokens.' : 'Nothing has been spent yet.' };
  const line = ({ inputTokens, cachedTokens, outputTokens, costUsd }: Usage): string =>
    `${costUsd === undefined ? 'price not known' : costText(costUsd)} · ${number(inputTokens)} tokens in (${number(cachedTokens)} cached), ${number(outputTokens)} out`;
  return {
    text: `Session    ${line(state.usage)} · ${counted(state.turns.length, 'turn')}\nLast turn  ${line(last.usage)}`,
  };
}

async function showContext({ session, equipment }: CommandCall): Promise<CommandResult> {
  const given = await equipment();
  if ('backend' in given) return { text: 'This backend keeps no context in Kerf.' };
  const { instructions, contextWindow, maxOutputTokens } = modelSettings('the session', given);
  const tools = await openToolbox(given.agent ? toolsFor(given.agent, given.tools) : given.tools);
  const fixed = estimateTokens(instructions) + offeredTokens(tools);
  const visible = visibleMessages(session.state.messages);
  const tokensOf = (...roles: Message['role'][]): number =>
    messagesTokens(visible.filter(({ role }) => roles.includes(role)));
  const results = visible
    .flatMap((message) => (message.role === 'assistant' ? message.parts : []))
    .reduce((sum, part) => sum + (part.type === 'tool-call' ? resultTokens(part.result) : 0), 0);
  const parts = Object.entries({
    'System prompt and tools': fixed,
    'Instructions and notes': tokensOf('context'),
    'Summary of earlier work': tokensOf('summary'),
    'Your messages and files': tokensOf('user', 'shell'),
    "The model's replies": tokensOf('assistant') - results,
    'Results of calls': results,
  }).filter(([, tokens]) => tokens > 0);

  // The endpoint counts only the whole, so the estimates of the parts are scaled to it.
  const total = contextSize(session.state, fixed);
  const scale = total / parts.reduce((sum, [, tokens]) => sum + tokens, 0);
  const { usable } = windowLimits(contextWindow, maxOutputTokens);
  return {
    text: [
      `${number(total)} of ${number(contextWindow)} tokens (${Math.round((total / contextWindow) * 100)}%). The history is summarised at ${number(usable)}.`,
      ...parts.map(([name, tokens]) => `  ${name.padEnd(24)}${`~${number(tokens * scale)}`.padStart(10)}`),
    ].join('\n'),
  };
}
