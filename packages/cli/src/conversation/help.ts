import type { CommandInfo } from '@kerf/schema';
import { oneLine } from '../terminal/printable.ts';

/** Every other command is the session's, and is the same in each interface. */
export const OWN_COMMANDS: readonly CommandInfo[] = [
  { name: 'help', description: 'show the commands and the keys' },
  { name: 'exit', description: 'leave' },
];

export function helpText(commands: readonly CommandInfo[], keys: readonly [string, string][]): string {
  const row = (name: string, text: string): string => `${name.padEnd(13)} ${text}`;
  return [
    ...commands.map(({ name, description, argumentHint }) =>
      row(`/${oneLine(name)}`, oneLine(`${description}${argumentHint ? ` · ${argumentHint}` : ''}`, 120)),
    ),
    '',
    ...keys.map(([key, text]) => row(key, text)),
  ].join('\n');
}

export const KEYS: readonly [string, string][] = [
  ['Enter', 'send; during a turn, the model reads it before its next step'],
  ['Shift-Enter', 'add a line, as do Ctrl-J, Alt-Enter, and \\ before Enter'],
  ['@', 'attach a file; Tab takes the match'],
  ['!', 'run a command yourself; the model sees its output later'],
  ['Ctrl-V', 'attach the image on the clipboard'],
  ['Up', 'take back a message that waits, or recall an earlier one'],
  ['Ctrl-R', 'search what you have typed'],
  ['Ctrl-G', 'write the message in $EDITOR'],
  ['Ctrl-_', 'undo in the message'],
  ['Ctrl-O', 'show any call or reasoning in full'],
  ['Ctrl-T', 'show or fold reasoning from now on'],
  ['Shift-Tab', 'switch between plan and build'],
  ['Esc', 'interrupt the turn, or skip its checks'],
  ['Ctrl-C', 'interrupt, or clear the message; twice, or Ctrl-D, leaves'],
];
