import { posix } from 'node:path';
import { diffArrays } from 'diff';
import type { OutlineSymbol } from '../drivers/driver.ts';
import type { Session } from '../server/server.ts';
import type { TextChange } from '../types.ts';
import { LINE_BREAK } from './compare-errors.ts';
import { textsAfter, textsBefore, unlessRefused } from './new-errors.ts';

/** Past this many changed lines, every line counts as changed. */
const MAX_DIFF_LINES = 500;
const MAX_SIGNATURES = 10;
const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const BLANK_OR_COMMENT =
  /^\s*($|\/\/(?!\/ <|go:)|# |\/\*\*?\s*$|\* |\*\/?\s*$|\/\*[^*]*\*\/\s*$|\/\*\*[^*]*\*\/\s*$)/;
/** In Python and JavaScript, this declares a field. */
export const SETS_FIELD: RegExp = /\b(?:self|cls|this)\.(\w+)\s*(?::[^=]+)?=(?!=)/g;
/** A type that was cut short may differ in what is not shown. */
const ELIDED = /\.\.\.[\s;>}\],)]|…/;

/** What one side of an edit has in the changed lines. */
interface Side {
  /** The names declared in them, or that hold them. */
  names: string[];
  /** The functions that hold them in their bodies. Each is named with its class, by which a constructor is called. */
  bodies: OutlineSymbol[];
}

/**
 * The names whose meaning to other files the changes may have altered. An edit inside a function alters nothing
 * while the server gives that function the same signature, inferred types included.
 */
export async function changedNames(session: Session, changes: readonly TextChange[]): Promise<string[]> {
  const { driver, documents, workspace } = session;
  const edits = changes.map((change) => {
    const lines = {
      before: change.before?.split(LINE_BREAK) ?? [],
      after: change.after?.split(LINE_BREAK) ?? [],
    };
    return { ...change, lines, changed: changedLines(lines.before, lines.after) };
  });
  const outlines = (side: 'before' | 'after'): Promise<OutlineSymbol[][]> =>
    Promise.all(
      edits.map((edit) =>
        edit[side] ? driver.outline(posix.join(workspace.root, edit.path)).catch(unlessRefused([])) : [],
      ),
    );
  const names = new Set<string>();
  const signatures: Map<string, string | undefined>[] = [];
  for (const side of ['before', 'after'] as const) {
    documents.show(side === 'before' ? textsBefore(changes) : textsAfter(changes));
    const seen = new Map<string, string | undefined>();
    for (const [index, outline] of (await outlines(side)).entries()) {
      const { path, lines, changed } = edits[index] as (typeof edits)[number];
      const found = sideOf(outline, lines[side], changed[side], changed.gaps[side]);
      for (const name of found.names) names.add(name);
      for (const { name, nameAt, range } of found.bodies) {
        const at = { file: posix.join(workspace.root, path), position: nameAt };
        const hover =
          seen.size < MAX_SIGNATURES ? await driver.hover(at).catch(unlessRefused(undefined)) : undefined;
        seen.set(
          `${path}\0${lines[side][range.start.line]}\0${name}`,
          hover && !ELIDED.test(hover) ? hover : undefined,
        );
      }
    }
    signatures.push(seen);
  }
  for (const key of signatures.flatMap((seen) => [...seen.keys()])) {
    const [before, after] = signatures.map((seen) => seen.get(key));
    if (before === undefined || before !== after) names.add(key.slice(key.lastIndexOf('\0') + 1));
  }
  // Servers give names such as `(*Cart).Total` and `total(int)`.
  return [...new Set([...names].flatMap((name) => name.replace(/(?<=\w)\(.*/, '').match(NAME) ?? []))];
}

type Sides = Record<'before' | 'after', number[]>;

/** The changed lines of each side. `gaps` are where the other side has lines that this one lacks. */
function changedLines(before: string[], after: string[]): Sides & { gaps: Sides } {
  const parts = diffArrays(before, after, { maxEditLength: MAX_DIFF_LINES });
  const gaps: Sides = { before: [], after: [] };
  if (!parts) return { before: [...before.keys()], after: [...after.keys()], gaps };
  const changed: Sides = { before: [], after: [] };
  const at = { before: 0, after: 0 };
  for (const { added, removed, count } of parts) {
    if (added || removed) {
      const [own, other] = added ? (['after', 'before'] as const) : (['before', 'after'] as const);
      for (let line = 0; line < count; line++) changed[own].push(at[own] + line);
      gaps[other].push(at[other] - 0.5);
    }
    if (!added) at.before += count;
    if (!removed) at.after += count;
  }
  return { ...changed, gaps };
}

function sideOf(outline: OutlineSymbol[], lines: string[], changed: number[], gaps: number[]): Side {
  const names: string[] = [];
  const bodies = new Map<OutlineSymbol, OutlineSymbol>();
  for (const line of [...changed, ...gaps]) {
    const text = lines[line];
    const holders = holdersOf(outline, line);
    const body = holders.find(({ isFunction, nameAt }) => isFunction && nameAt.line < line);
    // One overload's signature says nothing of the others.
    const siblings = (body && holders[holders.indexOf(body) - 1]?.members) ?? outline;
    if (body && siblings.filter(({ name }) => name === body.name).length === 1) {
      bodies.set(body, { ...body, name: holders.map(({ name }) => name).join(' ') });
      for (const [, field = ''] of text?.matchAll(SETS_FIELD) ?? []) names.push(field);
    } else if (text !== undefined && !BLANK_OR_COMMENT.test(text)) {
      // A line outside every declaration is an import or an export, which may pass any of its names on.
      names.push(...(holders.length > 0 ? holders.map(({ name }) => name) : [text]));
    }
  }
  return { names, bodies: [...bodies.values()] };
}

/** The symbols that hold a line, the outermost first. */
export function holdersOf(symbols: readonly OutlineSymbol[], line: number): OutlineSymbol[] {
  return symbols
    .filter(({ range }) => range.start.line <= line && line <= range.end.line)
    .flatMap((symbol) => [symbol, ...holdersOf(symbol.members, line)]);
}
