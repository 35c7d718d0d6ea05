import { homedir } from 'node:os';
import { wildcardMatcher } from '@kerf/schema/text';
import { type ParameterExpansionPart, parse, type Word, type WordPart } from 'unbash';
import { listGlob } from './listing.ts';
import { fork, type TracedShellState } from './state.ts';
import type { ShellTrace } from './trace.ts';
import { escapeGlob, isKnown, joinValues, unknown, type Value } from './value.ts';

const BREAK = null;
const CHARS_PER_STEP = 1000;
const SEQUENCE_MAX_ITEMS = 100;
const TRIMMED_MAX_CHARS = 1024;

/** A part of a word, with its `glob` if it has unquoted wildcards. `BREAK` separates one argument from the next. */
type Piece = (Value & { glob?: string }) | typeof BREAK;

/** The arguments that a word becomes. The commands that it substitutes are traced on the way. */
export async function expandWord(word: Word, state: TracedShellState, trace: ShellTrace): Promise<Value[]> {
  const choices = expandBraces(word, trace);
  if (choices) return expandWords(choices, state, trace);
  const values: Value[][] = [];
  for (const field of fieldsOf(await wordPieces(word, false, state, trace))) {
    const value = joinValues(field, '');
    const isGlob = isKnown(value) && field.some(({ glob }) => glob);
    const pattern = isGlob ? field.map(({ text, glob }) => glob ?? escapeGlob(text)).join('') : undefined;
    const names = pattern ? await listGlob(trace.site, pattern, state.cwds[0] ?? '/', state.dotGlob) : [];
    values.push(names?.length === 0 ? [value] : (names?.map((text) => ({ text })) ?? [unknown(value.text)]));
  }
  return values.flat();
}

export async function expandWords(
  words: readonly Word[],
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Value[]> {
  const values: Value[][] = [];
  trace.spend(words.length);
  for (const word of words) values.push(await expandWord(word, state, trace));
  return values.flat();
}

/** A word as in an assignment or a here-document: not split, and with no globs. */
export async function expandWhole(
  word: Pick<Word, 'text' | 'value' | 'parts'>,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Value> {
  const fields = fieldsOf(await wordPieces(word, true, state, trace));
  return joinValues(
    fields.map((field) => joinValues(field, '')),
    ' ',
  );
}

async function wordPieces(
  { text, value, parts }: Pick<Word, 'text' | 'value' | 'parts'>,
  quoted: boolean,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Piece[]> {
  const pieces = parts ? await piecesOf(parts, quoted, state, trace) : [{ text: value }];
  trace.spend(pieces.reduce((sum, piece) => sum + 0.01 + (piece?.text.length ?? 0) / CHARS_PER_STEP, 0));
  const [tilde, user] = /^~([\w.+-]*)(?=\/|$)/.exec(text) ?? [];
  const [first, ...rest] = pieces;
  if (tilde === undefined || !first) return pieces;
  const home = user ? undefined : lookUp('HOME', state);
  return [...(home ?? [unknown(tilde)]), { text: first.text.slice(tilde.length) }, ...rest];
}

async function piecesOf(
  parts: readonly WordPart[],
  quoted: boolean,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<Piece[]> {
  const pieces: Piece[][] = [];
  for (const part of parts) {
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') {
      pieces.push(part.parts.length > 0 ? await piecesOf(part.parts, true, state, trace) : [{ text: '' }]);
    } else if (part.type === 'Glob') pieces.push([{ text: part.value, glob: part.value }]);
    else if ('value' in part) pieces.push([{ text: part.value }]);
    else {
      const fields = (await substituted(part, quoted, state, trace)) ?? [unknown(part.text)];
      pieces.push(fields.flatMap((field) => [BREAK, ...(quoted ? [field] : split(field))]).slice(1));
    }
  }
  return pieces.flat();
}

async function substituted(
  part: WordPart,
  quoted: boolean,
  state: TracedShellState,
  trace: ShellTrace,
): Promise<readonly Value[] | undefined> {
  if (part.type === 'SimpleExpansion') return lookUp(part.text.slice(1), state);
  if (part.type === 'CommandExpansion' && part.script) {
    const lines = await (await trace.walk(part.script, fork(state)))();
    return quoted && lines ? [joinValues(lines, '\n')] : lines;
  }
  await trace.walk(part, fork(state));
  if (part.type === 'ParameterExpansion') return expandParameter(part, state);
  if (part.type === 'ArithmeticExpansion') return [{ text: '0' }];
  if (part.type === 'ProcessSubstitution') return [{ text: '/dev/fd/63' }];
  return part.type === 'BraceExpansion' && !part.parts ? [{ text: part.text }] : undefined;
}

function split(field: Value): Piece[] {
  if (!isKnown(field)) return [field];
  return (field.text.match(/[ \t\n]+|[^ \t\n]+/g) ?? []).map((text) => {
    if (/^[ \t\n]/.test(text)) return BREAK;
    return /[*?[]/.test(text) ? { text, glob: text } : { text };
  });
}

function fieldsOf(pieces: readonly Piece[]): NonNullable<Piece>[][] {
  const fields: NonNullable<Piece>[][] = [[]];
  for (const piece of pieces) {
    if (piece === BREAK) fields.push([]);
    else fields.at(-1)?.push(piece);
  }
  return fields.filter((field) => field.length > 0);
}

/** The words that the first `{a,b}` or `{1..3}` of a word stands for, or `undefined` if it has none. */
function expandBraces({ text: whole, parts = [] }: Word, trace: ShellTrace): Word[] | undefined {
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

/** A variable's fields after word splitting, if they can be known statically. */
export function lookUp(name: string, { variables, cwds }: TracedShellState): readonly Value[] | undefined {
  if (variables.has(name)) return variables.get(name);
  if (name === '*') return variables.get('@');
  if (/^[1-9]$/.test(name)) return variables.get('@')?.slice(Number(name) - 1, Number(name));
  if (name === 'HOME') return [{ text: homedir() }];
  if (name === 'PWD' && cwds.length === 1) return cwds.map((text) => ({ text }));
  // Which number it is makes no difference to any rule.
  return /^([$?!#]|RANDOM|P?PID|UID|SECONDS|LINENO)$/.test(name) ? [{ text: '0' }] : undefined;
}

/** The fields of `${name}`, `${name[@]}`, `${name:-word}` and `${name%pattern}`. Other forms can't be known. */
function expandParameter(
  part: ParameterExpansionPart,
  state: TracedShellState,
): readonly Value[] | undefined {
  const { operation, prefix, index } = part;
  if (prefix === '#') return [{ text: '0' }];
  if (prefix || (index && !/^[@*]$/.test(index.text))) return undefined;
  const fields = lookUp(part.parameter, state);
  if (!operation || !fields) return fields;
  if (operation.type === 'Default') {
    return !operation.operator.endsWith('+') && fields.some(({ text }) => text) ? fields : undefined;
  }
  if (operation.type !== 'Remove' || /[$`[]/.test(operation.operand.text)) return undefined;
  if (!fields.every((field) => isKnown(field) && field.text.length <= TRIMMED_MAX_CHARS)) return undefined;
  return fields.map(({ text }) => ({ text: trim(text, operation.operator, operation.operand.value) }));
}

function trim(text: string, operator: string, pattern: string): string {
  const matches = wildcardMatcher(pattern);
  const cuts = Array.from({ length: text.length + 1 }, (_, index) => index);
  if (operator === '##' || operator === '%') cuts.reverse();
  if (operator.startsWith('#')) return text.slice(cuts.find((cut) => matches(text.slice(0, cut))));
  return text.slice(
    0,
    cuts.find((cut) => matches(text.slice(cut))),
  );
}
