import { type Command, InvalidArgumentError, Option } from 'commander';
import { positiveInteger } from '../flags.ts';

export const SANDBOXES = ['confined', 'docker', 'k8s'] as const;

/** `local` is a temporary folder that confines nothing. */
export type SandboxName = 'local' | (typeof SANDBOXES)[number];

export interface SandboxFlags {
  sandbox?: SandboxName;
  image?: string;
  repo?: string;
  ref?: string;
  network?: boolean;
  memory?: number;
  cpus?: number;
  namespace?: string;
  scheduleTimeout?: number;
}

export function withSandboxFlags(command: Command, sandbox: Option): Command {
  return command
    .addOption(sandbox)
    .option('--image <name>', "the container's image (default: localhost/kerf-sandbox)")
    .option('--repo <url>', 'work on a clone of this, not on the folder')
    .option('--ref <name>', "the clone's branch, tag or commit")
    .option('--network', 'let commands in the sandbox use the network')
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
  const sandbox = new Option('--sandbox <name>', 'where commands run').choices(SANDBOXES);
  return withSandboxFlags(command, sandbox).option('--apply', "apply the sandbox's patch to the folder");
}

function positiveNumber(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 0.5.');
}
