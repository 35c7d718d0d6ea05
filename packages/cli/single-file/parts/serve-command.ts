import type { Command } from 'commander';
import { leftOut } from './left-out.ts';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Left out of this single file, as are --sandbox docker and k8s')
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => leftOut('the server and its page'));
}
