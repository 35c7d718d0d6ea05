import { type CommandInfo, type CommandResult, ValidationError } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { CommandCall, SessionCommand } from '../session/contract.ts';
import { CHANGE_COMMANDS } from './change-commands.ts';
import { SESSION_COMMANDS } from './session-commands.ts';
import { USAGE_COMMANDS } from './usage-commands.ts';

const BUILD_COMMAND = {
  name: 'build',
  description: 'build the plan; an edit outside its files asks first',
  argumentHint: '[more to say]',
};

function withBuiltIn(more: readonly SessionCommand[], log?: EventLog): SessionCommand[] {
  const build: SessionCommand = { ...BUILD_COMMAND, run: (call) => buildPlan(call, log as EventLog) };
  const own = [...CHANGE_COMMANDS, ...SESSION_COMMANDS, ...USAGE_COMMANDS];
  const all = [...more.filter(({ run }) => run), ...own, ...more.filter(({ run }) => !run), build];
  // `build` comes last, so that a project's own command of that name still works while there is no plan.
  return [...(log?.state.plan ? [build] : []), ...all].filter(
    ({ name }, index, list) => list.findIndex((other) => other.name === name) === index,
  );
}

export function listCommands(more: readonly SessionCommand[]): CommandInfo[] {
  return withBuiltIn(more).map(({ run, ...info }) => ({ ...info, ...(!run && { isPrompt: true }) }));
}

/** Runs the command in `line`. `undefined` when it is a message, as one that starts with a path is. */
export async function runCommand(
  line: string,
  more: readonly SessionCommand[],
  log: EventLog,
  call: Omit<CommandCall, 'argument'>,
): Promise<CommandResult | undefined> {
  const [, name, argument = ''] = /^\/(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
  const command = withBuiltIn(more, log).find((each) => each.name === name);
  if (command) return command.run?.({ ...call, argument });
  if (name && /^[a-z-]+$/.test(name) && !/\s/.test(argument))
    throw new ValidationError(`There is no /${name}. Type / to see the commands.`);
  return undefined;
}

async function buildPlan({ session, argument, budget }: CommandCall, log: EventLog): Promise<CommandResult> {
  const { plan, info } = session.state;
  if (!plan) throw new ValidationError('There is no plan to build. Ask the plan agent for one first.');
  session.update({ agent: plan.agent });
  log.append({ type: 'plan.updated', plan: { ...plan, building: true } });
  await session.prompt(`Build the plan.\n\n${argument}`.trim(), { budget }).catch((error: unknown) => {
    session.update({ agent: info.agent });
    log.append({ type: 'plan.updated', plan });
    throw error;
  });
  return {};
}
