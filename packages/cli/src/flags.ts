import type { BackendName, KerfOptions, SandboxPolicy } from '@kerf/runtime';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface FolderFlags {
  dir?: string;
  trust?: boolean;
}

interface SandboxFlags
  extends Pick<SandboxPolicy, 'network' | 'repo' | 'ref' | 'image' | 'cpus' | 'namespace'> {
  addDir?: string[];
  sandbox?: SandboxPolicy['kind'];
  memory?: number;
  /** In seconds. */
  scheduleTimeout?: number;
  apply?: boolean;
}

/** The flags that become options of `createKerf`. */
export interface AgentFlags
  extends SandboxFlags,
    Pick<KerfOptions, 'backend' | 'effort' | 'verify' | 'selfHeal' | 'scope'> {
  /** In seconds. */
  verifyTimeout?: number;
  model?: string;
  /** In US dollars. */
  maxCost?: number;
  yes?: boolean;
}

export interface AttemptFlags {
  attempts?: number;
  /** Every `--model`, when there are several. */
  models?: string[];
}

export interface SessionFlags extends FolderFlags, AgentFlags {
  session?: string;
  continue?: boolean;
  agent?: string;
  maxSteps: number;
  reasoning?: boolean;
  attach?: string[];
}

/** For a command that works on a folder. Its action passes the flags to `prepare`. */
export function withFolderFlags(command: Command): Command {
  return command
    .option('--dir <folder>', 'the project folder (default: the current one)')
    .option('--trust', "use this folder's own settings, from now on")
    .option('--no-trust', 'stop using them');
}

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

/** The limits and checks on a turn's changes. */
export function withCheckFlags(command: Command): Command {
  return withScopeFlag(command)
    .addOption(
      new Option(
        '--verify <mode>',
        'after a change, full (the default) builds and tests; quick only builds',
      ).choices(['quick', 'full', 'off']),
    )
    .option('--verify-timeout <seconds>', 'the time for those checks in all (default: 300)', seconds)
    .option('--self-heal', 'hand a new failure back to the model, up to 3 times (the default)')
    .option('--no-self-heal', 'end the turn as stuck at the first new failure');
}

function seconds(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Give a whole number of seconds, from 1 to 86400.');
}

export const YES_FLAG = ['-y, --yes', 'approve what would ask, but widen no sandbox'] as const;

export function backendOption(): Option {
  return new Option('--backend <name>', 'what does the work: agent, or rules when no model is set').choices([
    'agent',
    'rules',
    'acp',
  ] satisfies BackendName[]);
}

/** For a command that uses a model. `unit` is what the cost limit applies to. */
export function withModelFlags(command: Command, unit: 'turn' | 'task'): Command {
  const efforts = ['off', 'low', 'medium', 'high', 'max'] satisfies KerfOptions['effort'][];
  return command
    .option('-m, --model <provider/name>', 'the model; kerf models lists them', filled)
    .addOption(new Option('--effort <level>', 'how hard it thinks').choices(efforts))
    .option('--max-cost <USD>', `stop a ${unit} once it has cost this much`, positiveNumber);
}

/** For a command that has `--model`, which can then be given several times. */
export function withAttemptFlags(command: Command): Command {
  const models: string[] = [];
  return command
    .option(
      '--attempts <n>',
      'try n times at once, and let the checks choose; repeat --model to race models',
      attemptCount,
    )
    .on('option:model', (model: string) => {
      if (models.push(model) > 1) command.setOptionValue('models', models);
    });
}

function attemptCount(text: string): number {
  if (/^[1-9]\d?$/.test(text) && Number(text) <= 16) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 16.');
}

function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a name.');
  return text;
}

function addFile(file: string, earlier: string[] = []): string[] {
  return [...earlier, filled(file)];
}

/** For a command that runs turns. */
export function withSessionFlags(command: Command): Command {
  return withModelFlags(withCheckFlags(withFolderFlags(command)), 'turn')
    .option('--attach <file>', 'send a text file, an image or a PDF; give it once for each', addFile)
    .option('-s, --session <id>', 'carry on that session')
    .addOption(new Option('-c, --continue', "carry on this folder's latest session").conflicts('session'))
    .option('--agent <name>', 'build by default; plan changes nothing; or one of your own')
    .addOption(backendOption())
    .option(...YES_FLAG)
    .option('--max-steps <n>', 'the most steps in a turn', positiveInteger, 100)
    .option('--reasoning', "show the model's reasoning");
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

export const SANDBOXES = ['confined', 'local', 'docker', 'k8s'] as const;

/** For a command that works in the folder itself. */
export function withConfinementFlags(
  command: Command,
  kinds: readonly string[] = ['confined', 'local'],
): Command {
  return command
    .addOption(
      new Option(
        '--sandbox <name>',
        'where commands run: confined by default; local confines nothing',
      ).choices(kinds),
    )
    .option('--network', 'let commands in the sandbox use all of the network')
    .option(
      '--add-dir <folder>',
      'let tools and commands use this folder too; give it once for each',
      addFile,
    );
}

export function withSandboxFlags(command: Command): Command {
  return withConfinementFlags(command, SANDBOXES)
    .option('--image <name>', "the container's image (default: localhost/kerf-sandbox)")
    .option('--repo <url>', 'work on a clone of this, not on the folder')
    .option('--ref <name>', "the clone's branch, tag or commit")
    .option('--memory <MiB>', "the container's memory (default: 2048)", positiveInteger)
    .option('--cpus <n>', "the container's CPUs (default: 2)", positiveNumber)
    .option('--namespace <name>', "the pod's namespace (default: the kubeconfig's)")
    .option(
      '--schedule-timeout <seconds>',
      'how long the pod may wait for room (default: 10)',
      positiveInteger,
    );
}

export function withRunSandboxFlags(command: Command): Command {
  return withSandboxFlags(command).option('--apply', "apply the sandbox's patch to the folder");
}

function positiveNumber(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 0.5.');
}
