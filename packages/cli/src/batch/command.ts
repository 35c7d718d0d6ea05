import { type Command, Option } from 'commander';
import type { Choices } from '../assembly/choices.ts';
import {
  backendOption,
  type CheckFlags,
  type FolderFlags,
  positiveInteger,
  withCheckFlags,
  withFolderFlags,
  YES_FLAG,
} from '../flags.ts';
import { SANDBOXES, type SandboxFlags, type SandboxName, withSandboxFlags } from '../sandbox/flags.ts';

export interface BatchFlags extends FolderFlags, CheckFlags, SandboxFlags, Pick<Choices, 'backend'> {
  sandbox: SandboxName;
  concurrency: number;
  out?: string;
  yes?: boolean;
  maxSteps: number;
  json?: boolean;
}

const MORE_HELP = `
Each line is a task, such as {"id": "cart", "task": "Fix the total", "check": "npm test"}.
Other fields: repo, ref, dir, image, checkFiles, maxSteps, timeoutMs, checkTimeoutMs.
Exit codes: 0 all done, 1 some stuck or failed, 2 bad usage or a bad line, 130 interrupted.`;

export function addBatchCommand(program: Command): void {
  const sandbox = new Option('--sandbox <name>', 'where tasks run; local confines nothing')
    .choices([...SANDBOXES, 'local'])
    .default('confined');
  withSandboxFlags(withCheckFlags(withFolderFlags(program.command('batch'))), sandbox)
    .description('Carry out many tasks, each in a workspace of its own')
    .argument('<file>', 'the tasks, as JSON lines')
    .option('--concurrency <n>', 'how many tasks run at once', positiveInteger, 4)
    .option('--out <folder>', 'for results and patches (default: <file>-results)')
    .addOption(backendOption())
    .option(...YES_FLAG)
    .option('--max-steps <n>', 'the most steps in a task', positiveInteger, 100)
    .option('--json', 'print each result as a line, then the summary')
    .addHelpText('after', MORE_HELP)
    .action(async (file, flags) => (await import('./batch.ts')).batch(file, flags));
}
