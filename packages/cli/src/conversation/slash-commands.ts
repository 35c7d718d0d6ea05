import { AGENTS } from '@kerf/permissions/internal';
import { stands } from '@kerf/schema/internal';
import { undoTurn } from '../sessions/undo-turn.ts';
import { diffText } from '../terminal/diff-text.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { paintFor } from '../terminal/paint.ts';
import type { Conversation } from './conversation.ts';

interface Call {
  conversation: Conversation;
  terminal: Terminal;
  argument: string;
  leave(): void;
}

const KEYS = `Enter sends. End a line with \\, or press Alt-Enter, to add another.
Up and Down recall what you typed. What you send during a turn steers it.
Ctrl-C or Esc interrupts the turn. Ctrl-C again, or Ctrl-D, leaves.`;

/** Each gives the text to show. */
const COMMANDS: Record<string, { description: string; run(call: Call): Promise<string> | string }> = {
  '/diff': {
    description: "show the last turn's changes",
    async run({ conversation: { session } }) {
      const turn = session?.state.turns.findLast(stands);
      const changes = turn && (await session?.diff(turn.id));
      return changes
        ? diffText(changes.diff.trimEnd(), process.stdout)
        : 'This conversation has no changes to show.';
    },
  },
  '/undo': {
    description: 'take them back; with --force, also where a file has changed since',
    async run({ conversation: { session }, argument }) {
      if (!/^((--)?force|-f)?$/.test(argument)) return 'Use /undo, or /undo --force.';
      const report = session && (await undoTurn(session, argument !== '', paintFor(process.stdout)));
      return (
        report ?? "There is nothing to undo in this conversation. kerf undo takes back an earlier one's turn."
      );
    },
  },
  '/compact': {
    description: 'summarise the history, to make room',
    async run({ conversation: { session }, terminal }) {
      terminal.setStatus('Summarising…');
      const done = await session?.compact();
      terminal.setStatus('');
      return done ? '' : 'The history stays as it was: there is too little of it, or no summary came.';
    },
  },
  '/agent': {
    description: 'switch to build or plan',
    run({ conversation, argument }) {
      if (AGENTS.some(({ name }) => name === argument)) conversation.setAgent(argument);
      return AGENTS.map(
        ({ name, description }) =>
          `${name === conversation.agent ? '*' : ' '} ${name.padEnd(7)}${description}`,
      ).join('\n');
    },
  },
  '/new': {
    description: 'start a new session',
    async run({ conversation }) {
      await conversation.close();
      return 'A new session starts with your next message.';
    },
  },
  '/help': { description: 'show this', run: () => `${commandLines('/')}\n\n${KEYS}` },
  '/exit': {
    description: 'leave',
    run({ leave }) {
      leave();
      return '';
    },
  },
};

export const COMMAND_NAMES: readonly string[] = Object.keys(COMMANDS);

/** A line for each command that starts so. */
export function commandLines(start: string): string {
  const matching = Object.entries(COMMANDS).filter(([name]) => name.startsWith(start));
  return matching.map(([name, { description }]) => `  ${name.padEnd(10)}${description}`).join('\n');
}

/** Runs the command in `entry`. `undefined` when it is a message, as one that starts with a path is. */
export async function runSlashCommand(
  entry: string,
  call: Omit<Call, 'argument'>,
): Promise<string | undefined> {
  const [, typed, argument = ''] = /^(\/[a-z]*)(?: +(\S+))?$/.exec(entry) ?? [];
  if (typed === undefined) return undefined;
  const command = COMMANDS[typed === '/quit' ? '/exit' : typed];
  return command
    ? command.run({ ...call, argument })
    : `There is no ${typed}. The commands are:\n${commandLines('/')}`;
}
