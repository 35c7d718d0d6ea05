import { jsonLine } from '@kerf/schema/utils';
import { CommanderError } from 'commander';
import { EXIT, errorField, reportFailure } from './exit.ts';
import { createProgram } from './program.ts';

/** The command groups whose default subcommand is `list`. */
const LISTS = ['sessions', 'sandbox', 'permissions'];

/** Runs `kerf` with these arguments on this process's streams, and sets `process.exitCode`. */
export async function main(args: readonly string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', onOutputError);
  const [first = '', ...rest] = args;
  const named = LISTS.includes(first) ? [first, ...withCommand('list', rest)] : withCommand('chat', args);
  let isJSON = false;
  const program = createProgram().hook('preAction', (_, command) => {
    isJSON = command.opts().json === true;
  });
  try {
    await program.parseAsync(named, { from: 'user' });
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    else {
      if (isJSON) process.stdout.write(jsonLine(errorField(error)));
      process.exitCode = reportFailure(error);
    }
  }
}

/** Commander's own default command would swallow a mistyped one, and give no suggestion. */
function withCommand(standard: string, args: readonly string[]): readonly string[] {
  const [first = '-'] = args;
  if (args.length === 1 && (first === '-v' || first === 'version')) return ['--version'];
  return first.startsWith('-') && !/^(-h|-V|--help|--version)$/.test(first) ? [standard, ...args] : args;
}

/** A closed pipe, as in `kerf diff | head`, is not a failure. A full disk is. */
function onOutputError(this: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO' || this === process.stderr) return;
  reportFailure(new Error(`Could not write the output: ${error.message}`));
  process.once('exit', () => {
    process.exitCode = EXIT.failed;
  });
}
