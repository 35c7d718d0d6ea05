import { parse, type Word } from 'unbash';
import type { ShellTrace } from './trace.ts';

const SEQUENCE_MAX_ITEMS = 100;

/** The words that the first `{a,b}` or `{1..3}` of a word stands for, or `undefined` if it has none. */
export function expandBraces({ text: whole, parts = [] }: Word, trace: ShellTrace): Word[] | undefined {
  const texts = parts.map(({ text }) => text);
  for (const [index, part] of parts.entries()) {
    const choices = part.type === 'BraceExpansion' ? choicesIn(part.text.slice(1, -1)) : [];
    // The whole word is parsed again for each choice.
    trace.spend((choices.length * whole.length) / 100);
    if (choices.length > 0) return choices.flatMap((choice) => wordsIn(texts.with(index, choice).join('')));
  }
  return undefined;
}

function choicesIn(body: string): string[] {
  const [, from, to] = /^(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.-?\d+)?$/i.exec(body) ?? [];
  if (from && to) return sequence(from, to);
  const choices = [''];
  let depth = 0;
  for (const [token] of body.matchAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|./gs)) {
    depth += Number(token === '{') - Number(token === '}');
    if (token === ',' && depth === 0) choices.push('');
    else choices[choices.length - 1] += token;
  }
  return choices.length > 1 ? choices : [];
}

/** A long run of numbers is judged by its start. */
function sequence(from: string, to: string): string[] {
  const numeric = /\d/.test(from);
  const [start = 0, end = 0] = [from, to].map((text) => (numeric ? Number(text) : text.charCodeAt(0)));
  const length = Math.min(Math.abs(end - start) + 1, SEQUENCE_MAX_ITEMS);
  const items = Array.from({ length }, (_, index) => start + index * Math.sign(end - start));
  return items.map((item) => (numeric ? String(item) : `\\${String.fromCharCode(item)}`));
}

function wordsIn(text: string): Word[] {
  const command = parse(`: ${text.replace(/^#/, '\\#')}`).commands[0]?.command;
  return command?.type === 'Command' ? command.args.filter((word) => word.type === 'Word') : [];
}
