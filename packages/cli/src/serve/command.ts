import { type Command, InvalidArgumentError } from 'commander';
import { withCheckFlags, withConfinementFlags, withFolderFlags, withModelFlags } from '../flags.ts';

export function addServeCommand(program: Command): void {
  withConfinementFlags(withModelFlags(withCheckFlags(withFolderFlags(program.command('serve'))), 'turn'))
    .description('Serve sessions over HTTP, with a page for the browser')
    .option('--port <port>', 'the port on 127.0.0.1 (default: a free one)', portNumber)
    .option('--token <token>', 'the token that requests must carry (default: a random one)')
    .option('--no-token', 'take requests from any program on this machine')
    .option('--json', 'print the address, the token and the link as one line of JSON')
    .action(async (flags) => (await import('./serve.ts')).serve(flags));
}

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}
