import type { Word, WordPart } from 'unbash';
import { expandBraces } from './braces.ts';
import { listGlob } from './listing.ts';
import { expandParameter, lookUp } from './parameters.ts';
import { fork, type TracedShellState } from './state.ts';
import type { ShellTrace } from './trace.ts';
import { escapeGlob, isKnown, joinValues, unknown, type Value } from './value.ts';

/** A part of a word, with its `glob` if it has unquoted wildcards. `BREAK` separates one argument from the next. */
type Piece = (Value & { glob?: string }) | typeof BREAK;

const BREAK = null;
const CHARS_PER_STEP = 1000;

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
