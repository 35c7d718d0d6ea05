import type { Command, Option } from 'commander';
import { oneLine } from '../terminal/printable.ts';
import { SCRIPTS } from './scripts.ts';

type Candidate = [value: string, description?: string];

/** Prints the shell's script, or with `words` a line for each way to finish the last of them. */
export async function printCompletions(
  program: Command,
  shell: keyof typeof SCRIPTS,
  words: string[],
): Promise<void> {
  const last = words.at(-1);
  if (last === undefined) return void process.stdout.write(SCRIPTS[shell]);
  // bash gives `--effort=low` as three words, and the other shells as one.
  const [, flag, typed = ''] = /^(?:(--[\w-]+)=|=$)?(.*)/s.exec(last) ?? [];
  const before = [...words.slice(0, -1).filter((word) => word !== '='), ...(flag ? [flag] : [])];
  for (const [value, description = ''] of await candidates(program, before, typed))
    if (value.startsWith(typed))
      process.stdout.write(`${flag ? `${flag}=` : ''}${value}\t${oneLine(description, 80)}\n`);
}

async function candidates(program: Command, before: readonly string[], typed: string): Promise<Candidate[]> {
  const named = (parent: Command, word: string): Command | undefined =>
    parent.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
  // Flags with no command before them are those of the conversation.
  let command = ((before[0] ?? typed).startsWith('-') && named(program, 'chat')) || program;
  let waiting: Option | undefined;
  let operands = 0;
  for (const word of before) {
    const below = operands === 0 && !waiting ? named(command, word) : undefined;
    if (below) command = below;
    else if (!waiting && !word.startsWith('-')) operands++;
    waiting = waiting
      ? undefined
      : command.options.find(({ long, short, required }) => required && [long, short].includes(word));
  }
  if (waiting) return valuesOf(waiting.argChoices, waiting.long === '--session');
  if (typed.startsWith('-'))
    return command
      .createHelp()
      .visibleOptions(command)
      .flatMap(({ long, description }): Candidate[] => (long ? [[long, description]] : []));
  if (operands === 0 && command.commands.length > 0)
    return command.commands.map((each) => [each.name(), each.description()]);
  const last = command.registeredArguments.at(-1);
  const operand = command.registeredArguments[operands] ?? (last?.variadic ? last : undefined);
  return valuesOf(operand?.argChoices, command.parent?.name() === 'sessions' && operand?.name() === 'id');
}

async function valuesOf(choices: readonly string[] = [], isSession = false): Promise<Candidate[]> {
  if (!isSession) return choices.map((choice) => [choice]);
  const [{ openStore }, { prepare }] = await Promise.all([
    import('../sessions/find-session.ts'),
    import('../settings/prepare.ts'),
  ]);
  const sessions = await (await openStore(prepare({}))).list();
  // A shell would run a name that is not an id, once the person pressed Enter.
  return sessions.filter(({ id }) => /^\w+$/.test(id)).map(({ id, title }) => [id, title]);
}
