import { printable } from '@kerf/schema/utils';
import { Command } from 'commander';
import { COMMANDS } from './commands.ts';
import { VERSION } from './version.ts';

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
  const row = (name: string, text: string): string => `  ${name.padEnd(10)}${text}`;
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
