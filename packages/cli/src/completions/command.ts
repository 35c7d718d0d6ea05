import { Argument, type Command } from 'commander';

export function addCompletionsCommand(program: Command): void {
  program
    .command('completions')
    .helpGroup('More:')
    .description("Print a shell's script for completing kerf's commands, flags and sessions")
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .argument('[word...]', 'after --, print what can finish the last of these words, as the script does')
    .action(async (shell, words) => (await import('./complete.ts')).printCompletions(program, shell, words));
}
