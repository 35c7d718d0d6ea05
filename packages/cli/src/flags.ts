import { type Command, InvalidArgumentError, Option } from 'commander';
import { BACKENDS } from './assembly/backends.ts';
import type { Choices } from './assembly/choices.ts';
import { VERIFY_MODES } from './settings/variables.ts';

export interface FolderFlags {
  dir?: string;
  trust?: boolean;
}

/** A flag that has the name of a choice becomes that choice. */
export interface SessionFlags extends FolderFlags, Omit<Choices, 'approvals'> {
  session?: string;
  continue?: boolean;
  agent?: string;
  yes?: boolean;
  maxSteps: number;
  reasoning?: boolean;
}

/** For a command that works on a folder. Its action passes the flags to `prepare`. */
export function withFolderFlags(command: Command): Command {
  return command
    .option('--dir <folder>', 'the project folder (default: the current one)')
    .option('--trust', "use this folder's own settings, from now on")
    .option('--no-trust', 'stop using them');
}

export type CheckFlags = Pick<Choices, 'verify' | 'verifyTimeout' | 'selfHeal' | 'scope'>;

export function withScopeFlag(command: Command): Command {
  return command.option(
    '--scope <glob>',
    'the only files that may be edited; give it once for each',
    addGlob,
  );
}

function addGlob(glob: string, earlier: string[] = []): string[] {
  if (/^!?\s*$/.test(glob))
    throw new InvalidArgumentError('Give a file, a folder or a glob, such as src/**.');
  return [...earlier, glob];
}

/** What a turn's changes are held to. */
export function withCheckFlags(command: Command): Command {
  return withScopeFlag(command)
    .addOption(
      new Option(
        '--verify <mode>',
        'after a change, full (the default) builds and tests; quick only builds',
      ).choices(VERIFY_MODES),
    )
    .option('--verify-timeout <seconds>', 'the time for those checks in all (default: 300)', seconds)
    .option('--self-heal', 'hand a new failure back to the model, up to 3 times (the default)')
    .option('--no-self-heal', 'end the turn as stuck at the first new failure');
}

function seconds(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Give a whole number of seconds, from 1 to 86400.');
}

export const YES_FLAG = ['-y, --yes', 'approve what would ask, never what is denied'] as const;

export function backendOption(): Option {
  return new Option('--backend <name>', 'what does the work: agent, or rules when no model is set').choices(
    Object.keys(BACKENDS),
  );
}

/** For a command that runs turns. */
export function withSessionFlags(command: Command): Command {
  return withCheckFlags(withFolderFlags(command))
    .option('-s, --session <id>', 'carry on that session')
    .addOption(new Option('-c, --continue', "carry on this folder's latest session").conflicts('session'))
    .addOption(
      new Option('--agent <name>', 'build by default; plan changes nothing').choices(['build', 'plan']),
    )
    .addOption(backendOption())
    .option(...YES_FLAG)
    .option('--max-steps <n>', 'the most steps in a turn', positiveInteger, 100)
    .option('--reasoning', "show the model's reasoning");
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}
