import { CommanderError } from 'commander';
import { EXIT, reportFailure } from './exit.ts';
import { createProgram } from './program.ts';

/** Runs `kerf` with these arguments on this process's streams, and sets `process.exitCode`. */
export async function main(args: readonly string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', onOutputError);
  const [first] = args;
  const isConversation =
    first === undefined || (first.startsWith('-') && !/^(-h|-V|--help|--version)$/.test(first));
  try {
    await createProgram().parseAsync(isConversation ? ['chat', ...args] : args, { from: 'user' });
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    else process.exitCode = reportFailure(error);
  }
}

/** A reader that has gone, as in `kerf diff | head`, is no failure. A full disk is. */
function onOutputError(this: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO' || this === process.stderr) return;
  reportFailure(new Error(`Could not write the output: ${error.message}`));
  process.once('exit', () => {
    process.exitCode = EXIT.failed;
  });
}
