import { parseArgs } from 'node:util';
import { nameFiles } from '@kerf/sandbox/changes';
import { printable } from '@kerf/schema/text';
import { restoreAndReport } from '../sessions/undo-report.ts';
import { diffText } from '../terminal/diff-text.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import type { Chat } from './conversation.ts';

interface Call {
  conversation: Chat;
  terminal: Terminal;
  argument: string;
  leave(): void;
}

const MODELS_SHOWN = 20;

const KEYS = `Enter sends. End a line with \\, or press Alt-Enter, to add another.
Up and Down recall what you typed. What you send during a turn steers it.
@path attaches a text file, an image or a PDF.
Ctrl-C or Esc interrupts the turn. Ctrl-C again, or Ctrl-D, leaves.`;

/** Each command returns the text to show. */
const COMMANDS: Record<string, { description: string; run(call: Call): Promise<string> | string }> = {
  '/diff': {
    description: "show the last turn's changes; /diff all shows the whole session's",
    async run({ conversation: { session }, argument }) {
      if (!/^((--)?all)?$/.test(argument)) return 'Use /diff, or /diff all.';
      const changes = await session?.diff(undefined, { all: argument !== '' });
      if (!changes?.files.length) return 'This conversation has no changes to show.';
      const { diff, duringCommand } = changes;
      const marked = duringCommand
        ? `\nChanged while a command ran: ${printable(nameFiles(duringCommand))}.`
        : '';
      return diffText(diff.trimEnd(), process.stdout) + marked;
    },
  },
  '/undo': {
    description: 'take them back: /undo [FILE…] [--keep FILE] [--force]',
    run: (call) => restore('undo', call),
  },
  '/redo': {
    description: 'take back the last undo: /redo [--keep FILE] [--force]',
    run: (call) => restore('redo', call),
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
    description: 'switch to build, plan or an agent of your own',
    run({ conversation, argument }) {
      if (conversation.agents.some(({ name }) => name === argument)) conversation.setAgent(argument);
      return conversation.agents
        .map(
          ({ name, description }) =>
            `${name === conversation.agent ? '*' : ' '} ${oneLine(name).padEnd(6)} ${oneLine(description, 100)}`,
        )
        .join('\n');
    },
  },
  '/model': {
    description: 'show the models, or switch: /model provider/name',
    async run({ conversation, argument }) {
      const current = await conversation.useModel(argument || undefined);
      if (!current) return 'This backend has no model to switch.';
      if (argument) return printable(`${current} does the work from the next turn.`);
      const others = (await conversation.listModels()).filter((id) => id !== current);
      const more = others.length > MODELS_SHOWN ? ['For the rest: kerf models'] : [];
      return printable(
        [`* ${current}`, ...others.slice(0, MODELS_SHOWN).map((id) => `  ${id}`), ...more].join('\n'),
      );
    },
  },
  '/new': {
    description: 'start a new session',
    async run({ conversation }) {
      await conversation.close();
      return 'A new session starts with your next message.';
    },
  },
  '/help': {
    description: 'show this',
    run: ({ conversation }) => `${commandLines(conversation)}\n\n${KEYS}`,
  },
  '/exit': {
    description: 'leave',
    run({ leave }) {
      leave();
      return '';
    },
  },
};

async function restore(
  action: 'undo' | 'redo',
  { conversation: { session }, argument }: Call,
): Promise<string> {
  // A name with spaces goes in quotes.
  const args = [...argument.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[0],
  );
  const { values, positionals } = parseArgs({
    args: argument === 'force' ? ['--force'] : args,
    options: { force: { type: 'boolean', short: 'f' }, keep: { type: 'string', multiple: true } },
    allowPositionals: action === 'undo',
  });
  const request = { ...values, action, prefix: '/', only: positionals.length > 0 ? positionals : undefined };
  const report = session && (await restoreAndReport(session, request, paintFor(process.stdout)));
  return (
    report ?? `There is nothing to ${action} in this conversation. kerf ${action} works on an earlier one.`
  );
}

/** Each command's description by its name: the conversation's own, then those that stand for a prompt. */
function allCommands({ commands }: Chat): [string, string][] {
  const own = Object.entries(COMMANDS).map(([name, { description }]): [string, string] => [
    name,
    description,
  ]);
  const prompts = commands.filter(({ name }) => !Object.hasOwn(COMMANDS, `/${name}`));
  return [
    ...own,
    ...prompts.map(({ name, argumentHint = '', description }): [string, string] => [
      `/${oneLine(name)}`,
      oneLine(`${argumentHint} ${description}`, 90),
    ]),
  ];
}

export function commandNames(conversation: Chat): string[] {
  return allCommands(conversation).map(([name]) => name);
}

/** A help line for each command with this prefix. */
export function commandLines(conversation: Chat, start = '/', most = Infinity): string {
  const matching = allCommands(conversation).filter(([name]) => name.startsWith(start));
  return matching
    .slice(0, most)
    .map(([name, description]) => `  ${name.padEnd(9)} ${description}`)
    .join('\n');
}

/** Runs the command in `entry`. `undefined` when it is a message, as one that starts with a path is. */
export async function runSlashCommand(
  entry: string,
  call: Omit<Call, 'argument'>,
): Promise<string | undefined> {
  const [, typed, argument = ''] =
    /^(\/(?:un|re)do) +(.+)$/.exec(entry) ?? /^(\/[a-z]*)(?: +(\S+))?$/.exec(entry) ?? [];
  if (typed === undefined) return undefined;
  const command = COMMANDS[typed === '/quit' ? '/exit' : typed];
  if (!command && commandNames(call.conversation).includes(typed)) return undefined;
  return command
    ? command.run({ ...call, argument })
    : `There is no ${typed}. The commands are:\n${commandLines(call.conversation)}`;
}
