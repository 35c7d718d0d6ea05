import { jsonLine, printable } from '@kerf/schema/text';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands.ts';
import { EXIT, errorField, reportFailure } from './exit.ts';
import { VERSION } from './version.ts';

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

const EXAMPLES = `Examples:
  kerf run "fix the failing test in src/cart"
  git diff | kerf run --agent plan "review this change"
  kerf run --continue "now add a test for it"`;

export function createProgram(): Command {
  const program = new Command('kerf')
    .version(VERSION)
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(withHint(printable(text))) });
  for (const add of COMMANDS) add(program);
  // Set last, so that the commands keep commander's own layout.
  return program.configureHelp({ formatHelp: overview });
}

function withHint(message: string): string {
  const line = message.trim().replace(/\s*\n/g, ' ');
  if (/^error: (unknown command '[^']* |too many arguments for 'chat')/.test(line)) {
    return `${line.replace(/\.$/, '')}. To give a task: kerf run [options] "<task>"\n`;
  }
  return `${line}\n`;
}

/** Fits one screen: a command in a `helpGroup` is only named, on its group's line. */
function overview(program: Command): string {
  const groups = Map.groupBy(program.commands, (command) => command.helpGroup());
  const row = (name: string, text: string): string => `  ${name.padEnd(12)}${text}`;
  const described = (groups.get('') ?? []).map((each) =>
    row(each.name(), each.summary() || each.description()),
  );
  groups.delete('');
  const named = [...groups].map(
    ([group, members]) => `  ${group} ${members.map((each) => each.name()).join(', ')}`,
  );
  return `Usage: kerf [command] [options]

Commands:
${[...described, ...named].join('\n')}

${EXAMPLES}

See kerf <command> --help for its options, and kerf --version.
`;
}
