import { isKnown, type Value } from '../value.ts';
import { type Invocation, type ProgramAnalysers, readArguments } from './program.ts';

const SED_SUBSTITUTION = /s([^\w\s\\])(?:\\.|(?!\1)[^\\\n])*\1(?:\\.|(?!\1)[^\\\n])*\1[gpiImM\d]*/gs;
const SED_ADDRESS = /(?<=^|[;{,\n!])\s?\/(?:\\.|[^/\\\n])*\/I?/g;
const SED_COMMAND = /(?:^|[;{}\n])[\d\s$,~+!]{0,40}(?:[aic][^\n]*|([rRwWe]) *([^\n]*))/g;
const SED_MAX_CHARS = 10_000;

async function sed({ args, command, script, use }: Invocation): Promise<undefined> {
  // The `sed` of macOS takes the backup's suffix as an argument of its own.
  const own = args.filter(({ text }, index) => text !== '' || args[index - 1]?.text !== '-i');
  const given = readArguments(own, 'e= f= l= i? expression= file= in-place?');
  const inline = given.has('e f expression file') ? 0 : 1;
  const files = given.operands.slice(inline);
  use('read', [...files, ...given.values('f file')]);
  if (given.has('i I in-place')) use('edit', files, { destroys: true });
  command.changes ||= given.has('f file i I in-place');
  for (const program of [...given.operands.slice(0, inline), ...given.values('e expression')]) {
    command.changes ||= !isKnown(program) || program.text.length > SED_MAX_CHARS;
    const bare = program.text.slice(0, SED_MAX_CHARS).replace(SED_ADDRESS, '').replace(SED_SUBSTITUTION, ';');
    for (const [, letter, text = ''] of bare.matchAll(SED_COMMAND)) {
      if (letter === 'e') await script(text ? { text } : undefined);
      else if (letter) use(/r/i.test(letter) ? 'read' : 'edit', [{ text }]);
    }
    // An address in other delimiters could hide any of these.
    command.changes ||= /(^|[;{,\n])\s?\\/.test(bare);
  }
}

async function awk({ args, command, script, use }: Invocation): Promise<undefined> {
  const given = readArguments(args, 'F= v= f= i= e= file= assign= field-separator=');
  const inline = given.has('f e file') ? 0 : 1;
  const files = given.operands.slice(inline).filter(({ text }) => !/^\w+=/.test(text));
  use('read', [...files, ...given.values('f file')]);
  if (given.has('i')) use('edit', files, { destroys: true });
  command.changes ||= !given.only('F v e assign field-separator');
  for (const program of [...given.operands.slice(0, inline), ...given.values('e')]) {
    const found = (pattern: RegExp): Value[] =>
      [...program.text.matchAll(pattern)].map(([, text = '']) => ({ text }));
    const code = program.text.replace(/"(?:\\.|[^"\\])*"/g, '""');
    command.changes ||=
      !isKnown(program) || /system|getline|@|\bprintf?\b[^;}]{0,500}(>|(?<!\|)\|(?!\|))/.test(code);
    use('read', found(/getline[^<;}]{0,80}<\s*"([^"]*)"/g));
    use('edit', found(/\bprintf?\b[^;}]{0,500}>\s*"([^"]*)"/g));
    const commands = [
      /system\s*\(\s*"([^"]*)"\s*\)/g,
      /(?<!\|)\|\s*"([^"]*)"\s*[;}]/g,
      /"([^"]*)"\s*\|\s*getline/g,
    ];
    for (const text of commands.flatMap(found)) await script(text);
    if (/system\s*\((?!\s*""\s*\))/.test(code)) await script(undefined);
  }
}

/** Programs with a small language of their own, which can write files and run commands. */
export const TEXT_EDITORS: ProgramAnalysers = { sed, 'awk mawk nawk': awk };
