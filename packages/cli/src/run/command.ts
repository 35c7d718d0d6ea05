import type { Command } from 'commander';
import { withSessionFlags } from '../flags.ts';
import { withRunSandboxFlags } from '../sandbox/flags.ts';

const MORE_HELP = `
Piped input is added to the task.
Progress goes to stderr; the answer and the diff go to stdout.
Exit codes: 0 done, 1 stuck or failed, 2 bad usage or settings, 130 interrupted.`;

export function addRunCommand(program: Command): void {
  withRunSandboxFlags(withSessionFlags(program.command('run')))
    .description('Carry out one task, then print the answer and the diff')
    .argument('[task...]', 'what to do')
    .option('--json', 'print one event a line, then the result')
    .addHelpText('after', MORE_HELP)
    .action(async (words, flags) => (await import('./run.ts')).run(words.join(' '), flags));
}
