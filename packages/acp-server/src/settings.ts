import type { AvailableCommand, NewSessionResponse, SessionConfigOption } from '@agentclientprotocol/sdk';
import type { Session } from '@kerf/agent';
import type { CommandInfo, CommandResult } from '@kerf/schema';
import { fenced } from './tool-calls.ts';

/** Each of the editor's selectors is drawn from the choice that a command gives. */
export const SELECTORS: Readonly<Record<string, { command: string; category: string }>> = {
  mode: { command: '/agent', category: 'mode' },
  model: { command: '/model', category: 'model' },
  effort: { command: '/effort', category: 'thought_level' },
};

/** An editor has its own way to do what these do, and keeps each of its threads in one session. */
const EDITORS_OWN = new Set(['clear', 'new', 'resume', 'copy', 'export']);

export type Selectors = Pick<NewSessionResponse, 'modes'> & { configOptions: SessionConfigOption[] };

/** The agents, models and efforts to choose from. The agents are modes too, for editors that know only those. */
export async function selectorsOf(session: Session): Promise<Selectors> {
  const found = await Promise.all(
    Object.entries(SELECTORS).map(async ([id, { command, category }]) => {
      const { choice } = (await session.command(command).catch(() => undefined)) ?? {};
      const options = (choice?.options ?? []).map(({ label: name, description, line, current }) => ({
        option: { value: line.slice(command.length + 1), name, description },
        current,
      }));
      const currentValue = options.find(({ current }) => current)?.option.value;
      if (!choice || currentValue === undefined) return [];
      return {
        type: 'select' as const,
        id,
        name: choice.title,
        category,
        currentValue,
        options: options.map(({ option }) => option),
      };
    }),
  );
  const configOptions = found.flat();
  const agents = configOptions.find(({ id }) => id === 'mode');
  const modes = agents && {
    currentModeId: agents.currentValue,
    availableModes: agents.options.map(({ value: id, name, description }) => ({ id, name, description })),
  };
  return { modes, configOptions };
}

export function availableCommands(commands: readonly CommandInfo[]): AvailableCommand[] {
  return commands
    .filter(({ name, isPrompt }) => isPrompt || !EDITORS_OWN.has(name))
    .map(({ name, description, argumentHint: hint }) => ({
      name,
      description,
      ...(hint && { input: { hint } }),
    }));
}

/** A command's result as Markdown. A choice lists the lines that answer it. */
export function resultText({ text, diff, choice, draft, copy, open, file }: CommandResult): string {
  const options = choice?.options.map(({ label, description, line, current }) =>
    [`${current ? '*' : ' '} ${line}`, !line.endsWith(label) && label, description]
      .filter(Boolean)
      .join(' · '),
  );
  const parts = [
    open &&
      (open.sessionID
        ? `Open session ${open.sessionID} from your editor's history.`
        : 'Start a new thread in your editor.'),
    !open && text && fenced(text),
    diff && fenced(diff, 'diff'),
    options && fenced([`${choice?.title}:`, ...options].join('\n')),
    draft && `Your message was:\n${fenced(draft)}`,
    (copy ?? file?.text) && fenced(copy ?? file?.text ?? ''),
  ];
  return parts.filter(Boolean).join('\n\n');
}
