import { type Command, Option } from 'commander';
import { addAcpCommand } from './acp/command.ts';
import { addCompletionsCommand } from './completions/command.ts';
import {
  backendOption,
  positiveInteger,
  SANDBOXES,
  withAttemptFlags,
  withCheckFlags,
  withConfinementFlags,
  withFolderFlags,
  withModelFlags,
  withRunSandboxFlags,
  withSandboxFlags,
  withSessionFlags,
  YES_FLAG,
} from './flags.ts';
import { addInsightCommands } from './insight/command.ts';
import { addMcpCommand } from './mcp/command.ts';
import { addPermissionsCommand } from './permissions/command.ts';
import { addServeCommand } from './serve/command.ts';
import { addSessionCommands } from './sessions/command.ts';

/**
 * Every command, in the order of `--help`. Only flags are declared here: each action imports
 * the rest, so that no command pays for another's code. An action throws, or sets `process.exitCode`.
 */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addChatCommand,
  addRunCommand,
  addSessionCommands,
  addBatchCommand,
  addSandboxCommand,
  addPermissionsCommand,
  addServeCommand,
  addAcpCommand,
  addMcpCommand,
  addModelsCommand,
  addDoctorCommand,
  addInsightCommands,
  addCompletionsCommand,
  addSchemaCommand,
];

function addChatCommand(program: Command): void {
  withConfinementFlags(withSessionFlags(program.command('chat')))
    .description('Talk to the agent in the terminal (kerf alone does this)')
    .addOption(
      new Option('-r, --resume', "choose one of this folder's sessions").conflicts(['session', 'continue']),
    )
    .action(async (flags) => (await import('./conversation/chat.ts')).chat(flags));
}

const RUN_HELP = `
Piped input is added to the task. @path in the task attaches that file.
Progress goes to stderr; the answer and the diff go to stdout.
Exit codes: 0 done, 1 stuck or failed, 2 bad usage or settings, 130 interrupted.`;

function addRunCommand(program: Command): void {
  withRunSandboxFlags(withAttemptFlags(withSessionFlags(program.command('run'))))
    .description('Carry out one task, then print the answer and the diff')
    .argument('[task...]', 'what to do')
    .option('--output-schema <file>', 'make the answer JSON that fits this JSON Schema')
    .option('--json', 'print one event a line, then the result')
    .addHelpText('after', RUN_HELP)
    .action(async (words, flags) => (await import('./run/run.ts')).run(words.join(' '), flags));
}

const BATCH_HELP = `
Each line is a task, such as {"id": "cart", "task": "Fix the total", "check": "npm test"}.
Other fields: repo, ref, dir, image, checkFiles, maxSteps, timeoutMs, checkTimeoutMs.
Exit codes: 0 all done, 1 some stuck or failed, 2 bad usage or a bad line, 130 interrupted.`;

function addBatchCommand(program: Command): void {
  withSandboxFlags(
    withAttemptFlags(withModelFlags(withCheckFlags(withFolderFlags(program.command('batch'))), 'task')),
  )
    .description('Carry out many tasks, each in a workspace of its own')
    .argument('<file>', 'the tasks, as JSON lines')
    .option('--concurrency <n>', 'how many tasks run at once', positiveInteger, 4)
    .option('--out <folder>', 'for results and patches (default: <file>-results)')
    .addOption(backendOption())
    .option(...YES_FLAG)
    .option('--max-steps <n>', 'the most steps in a task', positiveInteger, 100)
    .option('--json', 'print each result as a line, then the summary')
    .addHelpText('after', BATCH_HELP)
    .action(async (file, flags) => (await import('./batch/batch.ts')).batch(file, flags));
}

function addSandboxCommand(program: Command): void {
  const sandbox = program
    .command('sandbox')
    .helpGroup('More:')
    .description('List or remove workspaces that were left behind');
  const subcommand = (name: string): Command =>
    sandbox
      .command(name)
      .addOption(new Option('--sandbox <name>', 'look only there').choices(SANDBOXES))
      .option('--namespace <name>', "the cluster's namespace (default: the kubeconfig's)")
      .option('--owner <name>', "whose workspaces (default: this user's name)");

  subcommand('list')
    .alias('ls')
    .description('List those on this machine, in Docker and in the cluster (kerf sandbox alone does this)')
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./sandbox/leftovers.ts')).list(flags));
  subcommand('prune')
    .description('Remove those that have expired, or whose kerf has ended')
    .option('--all', 'remove those in use too')
    .action(async (flags) => (await import('./sandbox/leftovers.ts')).prune(flags));
}

function addModelsCommand(program: Command): void {
  withFolderFlags(program.command('models'))
    .description('List the models that can be used now, with their limits and prices')
    .option('--all', 'list those that need a key or a server too')
    .option('--json', 'print one array')
    .action(async (flags) => (await import('./models/list.ts')).list(flags));
}

function addSchemaCommand(program: Command): void {
  program
    .command('schema')
    .helpGroup('More:')
    .description('Print the JSON Schema of settings.json')
    .action(async () => (await import('./settings/schema.ts')).printSchema());
}

function addDoctorCommand(program: Command): void {
  withFolderFlags(program.command('doctor'))
    .description('Show each setting with its source, and check the setup')
    .action(async (flags) => (await import('./doctor/doctor.ts')).doctor(flags));
}
