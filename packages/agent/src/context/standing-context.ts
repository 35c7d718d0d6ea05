import { hash } from 'node:crypto';
import type { Message } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { ModelSettings } from '../model/model-settings.ts';
import type { RunningTurn } from '../turn/turn.ts';
import { estimateTokens, trimMiddle } from './estimate-tokens.ts';
import { reportLeftOut, rootInstructions } from './root-instructions.ts';
import { visibleMessages } from './visible-messages.ts';
import type { WindowLimits } from './window-limits.ts';

/** Stored logs have the agent's prompt under this key, whichever agent it is. */
const AGENT_SLOT = 'plan';

/** What the model must always know, and the system prompt can't hold since it varies. */
export interface StandingContext {
  /** Appends whatever this epoch has not had, or has had in an older form. */
  restate(turn: RunningTurn): Promise<void>;
  /** The same for the notes alone, which cost nothing to look at. */
  addNotes(): void;
  knownInstructions(): ReadonlySet<string>;
}

/** It is logged with the key `slot=value`, and sent again when a slot's value changes. */
interface Fact {
  slot: string;
  value: string;
  text: string;
}

export function standingContext(
  log: EventLog,
  settings: ModelSettings,
  { usable }: WindowLimits,
): StandingContext {
  let told = toldIn(log);

  function tell(facts: readonly Fact[]): void {
    const news = facts.filter(({ slot, value }) => (told.get(slot) ?? '') !== value);
    if (news.length === 0) return;
    const text = news.map((fact) => fact.text).join('\n');
    log.append({ type: 'context.added', text, keys: news.map(({ slot, value }) => `${slot}=${value}`) });
    told = toldIn(log);
  }

  const notes = (): Fact[] =>
    (settings.notes?.() ?? []).map((note) => ({
      slot: `note:${hash('sha256', note).slice(0, 16)}`,
      value: 'sent',
      text: trimMiddle(note, usable / 10),
    }));

  return {
    async restate(turn) {
      told = toldIn(log);
      const { root } = turn.workspace;
      const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
      const { agentPrompt = '' } = settings;
      const switched = told.get(AGENT_SLOT)
        ? `You are now the ${log.state.info.agent} agent. The previous agent's instructions and limits have ended.\n`
        : '';
      const instructions = settings.repositoryInstructions
        ? await rootInstructions(turn, usable * 0.4)
        : undefined;
      reportLeftOut(log, instructions?.diagnostics ?? []);
      tell([
        {
          slot: 'folder',
          value: root,
          text: `The project's folder is ${root}. In calls, write paths relative to it.`,
        },
        { slot: 'date', value: date, text: `Today is ${date}.` },
        {
          slot: AGENT_SLOT,
          value: agentPrompt && hash('sha256', agentPrompt).slice(0, 16),
          text: (switched + agentPrompt).trim(),
        },
        {
          slot: 'instructions',
          value: instructions?.hashes.join(',') ?? '',
          text: instructions?.text ?? "The repository's earlier instructions no longer apply.",
        },
        ...notes(),
        ...pinnedResults(log, usable / 4),
      ]);
    },
    addNotes: () => tell(notes()),
    knownInstructions: () => new Set(told.get('instructions')?.split(',')),
  };
}

/** The pinned results that a compaction has taken out of the model's view. The latest that fit are kept. */
function pinnedResults({ state }: EventLog, maxTokens: number): Fact[] {
  const textsIn = (messages: readonly Message[]): string[] =>
    messages.flatMap((message) => {
      if (message.role === 'user') return message.pinned ?? [];
      const parts = message.role === 'assistant' ? message.parts : [];
      return parts.flatMap((part) =>
        part.type === 'tool-call' && part.result?.pinned ? part.result.text : [],
      );
    });
  if (state.epoch === 0) return [];
  const lost = new Set(textsIn(state.messages).reverse());
  for (const text of textsIn(visibleMessages(state.messages))) lost.delete(text);
  let room = maxTokens;
  return [...lost].flatMap((whole) => {
    if (room <= 0) return [];
    const text = trimMiddle(whole, Math.max(room, 200));
    room -= estimateTokens(text);
    return { slot: `pin:${hash('sha256', whole).slice(0, 16)}`, value: 'sent', text };
  });
}

function toldIn({ state: { messages } }: EventLog): Map<string, string> {
  const epoch = messages.slice(messages.findLastIndex(({ role }) => role === 'summary') + 1);
  const keys = epoch.flatMap((message) => (message.role === 'context' && message.keys) || []);
  return new Map(keys.map((key) => [key.slice(0, key.indexOf('=')), key.slice(key.indexOf('=') + 1)]));
}
