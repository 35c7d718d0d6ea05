import { homedir } from 'node:os';
import { dirname } from 'node:path';
import type { AgentDefinition, Equipment } from '@kerf/agent';
import { type Command, type Extensions, expandCommand, findExtensions, HOOK_EVENTS } from '@kerf/extensions';
import { isWithin } from '@kerf/sandbox/files';
import { type Rule, ValidationError } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import type { Settings } from '../settings/load.ts';
import { BUILT_IN_COMMANDS, EXPLORE_AGENT } from './built-ins.ts';

/** The skills, commands, agents and personal instructions for a folder. */
export function extensionsFor({ directory, env, files }: Settings): Promise<Extensions> {
  return findExtensions({
    directory,
    home: env.HOME || homedir(),
    settingsDirectory: dirname(files.userJson),
  });
}

/** Each hook of the settings. One that Kerf never runs has the `reason`. */
export function listHooks({ hooks }: Settings): { event: string; command: string; reason?: string }[] {
  return Object.entries(hooks).flatMap(([event, groups]) =>
    groups
      .flatMap((group) => group.hooks)
      .map(({ type = 'command', command = type }) => {
        if (!HOOK_EVENTS.some((known) => known === event))
          return { event, command, reason: `the events are ${HOOK_EVENTS.join(', ')}` };
        return {
          event,
          command,
          reason: type === 'command' ? undefined : 'only hooks of the type "command" are run',
        };
      }),
  );
}

/** The runtime with the agents and commands that people's files add in its folder. Skills' files can be read. */
export async function withExtensions(runtime: Runtime): Promise<Runtime> {
  const found = await extensionsFor(runtime.settings);
  const own = runtime.ownAgents;
  // A file that replaced `plan` or `explore` could make an agent write that is relied on not to.
  const isTaken = (name: string): boolean => [...own, EXPLORE_AGENT].some((agent) => agent.name === name);
  const leftOut = [
    ...found.leftOut,
    ...found.agents
      .filter(({ name }) => isTaken(name))
      .map(({ file, name }) => ({ file, reason: `${name} is a built-in agent`, isFault: true })),
    // A guard with a misspelt event or type would otherwise be off without a word.
    ...listHooks(runtime.settings).flatMap(({ event, reason }) =>
      reason ? { file: `A ${event} hook`, reason, isFault: true } : [],
    ),
  ];
  const agents = found.agents.filter(({ name }) => !isTaken(name));
  const builtIn = BUILT_IN_COMMANDS.filter(
    ({ name }) => !found.commands.some((command) => command.name === name),
  );
  const { settings } = runtime;
  const skillFolders = found.skills
    .map(({ folder }) => folder)
    .filter((folder) => !isWithin(settings.directory, folder));
  return {
    ...runtime,
    settings: {
      ...settings,
      sandbox: {
        ...settings.sandbox,
        allowRead: [...new Set([...settings.sandbox.allowRead, ...skillFolders])],
      },
    },
    agents: [
      ...own,
      ...agents.map(
        ({ file: _, commands, model, ...agent }): AgentDefinition => ({
          ...agent,
          ...(commands && { rules: askBeyond(commands) }),
          model: model?.includes('/') ? model : undefined,
        }),
      ),
    ],
    extensions: { ...found, agents, leftOut, commands: [...found.commands, ...builtIn] },
  };
}

/** These rules must only ever be applied as ones that tighten, or `Bash(git:*)` would allow `git push`. */
function askBeyond(commands: readonly string[]): Rule[] {
  return [
    { action: 'shell', resource: '*', effect: 'ask' },
    ...commands.map((resource): Rule => ({ action: 'shell', resource, effect: 'allow' })),
  ];
}

/** Expands `/name arguments`. A shell insertion is a call of `bash`, so the rules, the hooks and the sandbox apply. */
export function commandExpander(commands: readonly Command[]): Equipment['expandInput'] {
  return async (input, callTool) => {
    const text = await expandCommand(commands, input, async (command) => {
      const { status, text: output } = await callTool('bash', { command });
      if (status === 'ok') return output;
      throw new ValidationError(`The command could not run \`${command}\`. ${output}`);
    });
    const [called] = input.trimStart().split(/\s/, 1);
    const skill = commands.find(({ name, isSkill }) => isSkill && called === `/${name}`);
    return text && skill ? { text, pinned: skill.template } : text;
  };
}
