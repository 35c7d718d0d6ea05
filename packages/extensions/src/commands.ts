import { shellQuote } from '@kerf/sandbox/processes';
import { ValidationError } from '@kerf/schema';
import { firstLine, type MarkdownFile, textField } from './markdown-file.ts';
import { type Skill, skillText } from './skills.ts';

const MAX_INSERTIONS = 100;
const INSERTION_MAX_CHARS = 10_000;
/** A template may repeat its arguments any number of times. */
const ARGUMENTS_MAX_CHARS = 4 * 1024 * 1024;
const PLACEHOLDER = /\$ARGUMENTS\[(\d+)\]|\$ARGUMENTS\b|\$([1-9])(?![\d,.]\d|\d)/g;
/** A fenced block or a shell insertion. A fence is matched so that nothing in it is run. */
const PART = /(^ *```[^`\n]*\n[\s\S]*?^ *```)|(?<![^\s(:])!`([^`\n]+)`/gm;

/** A prompt that a person calls as `/name arguments`. */
export interface Command {
  name: string;
  description: string;
  /** What to type after the name, such as `[issue]`. */
  argumentHint?: string;
  /** Absent for a built-in command. */
  file?: string;
  template: string;
  /** A skill's instructions hold for the rest of the session, unlike a command's. */
  isSkill?: boolean;
}

export function commandOf(name: string, markdown: MarkdownFile): Command {
  if (markdown.body === '') throw new Error('it has no prompt');
  return {
    name,
    description: textField(markdown, 'description') ?? firstLine(markdown),
    argumentHint: textField(markdown, 'argument-hint'),
    file: markdown.file,
    template: markdown.body,
  };
}

export function commandForSkill(skill: Skill): Command {
  const { name, description, file } = skill;
  return { name, description, file, template: skillText(skill), isSkill: true };
}

/**
 * The prompt that `/name arguments` stands for, or `undefined` when `input` calls none of these commands. The template
 * is read once, so an argument or a command's output is never taken for an insertion. `runShell` gives the output for
 * each ``!`command` ``, and should go through the permission rules.
 */
export async function expandCommand(
  commands: readonly Command[],
  input: string,
  runShell: (command: string) => Promise<string>,
): Promise<string | undefined> {
  const [, name, rest = ''] = /^\s*\/(\S+)(.*)$/s.exec(input) ?? [];
  const template = commands.find((command) => command.name === name)?.template;
  if (template === undefined) return undefined;
  const parts = [...template.matchAll(PART)];
  const insertions = parts.flatMap((part) => part[2] ?? []);
  if (insertions.length > MAX_INSERTIONS || insertions.some(({ length }) => length > INSERTION_MAX_CHARS))
    throw new ValidationError(`/${name} may run at most 100 shell commands, of 10,000 characters each.`);
  const whole = rest.trim();
  const words = [...whole.matchAll(/"([^"]*)"|(?<!\S)'([^']*)'|\S+/g)].map(
    (match) => match[1] ?? match[2] ?? match[0],
  );
  let isUsed = false;
  let filledChars = 0;

  function fill(text: string, format: (values: string[], before: string) => string | undefined): string {
    return text.replace(PLACEHOLDER, (placeholder, index?: string, position?: string, at = 0) => {
      const chosen = index ?? (position && Number(position) - 1);
      const values = chosen === undefined ? words : words.slice(Number(chosen), Number(chosen) + 1);
      isUsed ||= values.length > 0;
      const isProse = chosen === undefined && format !== asShellWords;
      const filled = format(isProse ? [whole] : values, text.slice(0, at)) ?? placeholder;
      filledChars += filled.length;
      if (filledChars > ARGUMENTS_MAX_CHARS)
        throw new ValidationError(`The arguments make /${name} longer than 4 Mi characters.`);
      return filled;
    });
  }

  let [prompt, position] = ['', 0];
  for (const { 0: part, 1: fence, 2: command = '', index } of parts) {
    prompt += fill(template.slice(position, index), asProse);
    prompt += fence ? fill(fence, asProse) : await runShell(fill(command, asShellWords));
    position = index + part.length;
  }
  prompt += fill(template.slice(position), asProse);
  return whole && !isUsed ? `${prompt}\n\nARGUMENTS: ${whole}` : prompt;
}

/** A `$5` that no argument answers stays, since it may be a price or belong to an example of code. */
function asProse([value]: string[]): string | undefined {
  return value;
}

/** Arguments stay text, whichever quotes the template has open at that place. */
function asShellWords(values: string[], before: string): string {
  const open = /["']/.exec(before.replace(/\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(["'])[\s\S]*/g, '$1'))?.[0];
  return open ? `${open}${shellQuote(values.join(' '))}${open}` : values.map(shellQuote).join(' ');
}
