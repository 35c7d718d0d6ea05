import { lineStart } from '../../syntax/lines.ts';
import type { Unit } from '../../syntax/unit.ts';

const TITLE = /\b(describe|it|test|Run)(\.\w+)*\(\s*(['"`])((?!\3).)*$/;
/** A test's first line, the lines that are indented below it, and the line that closes it. */
const TEST = /^([ \t]*)(?:it|test)(?:\.\w+)*\(.*\{\r?\n(?:(?:\1[ \t].*)?\r?\n)*\1\}/gm;

const tests = new WeakMap<Unit, RegExpExecArray[]>();

/** Whether the text at `start` is in the title of a test. */
export function isInTitle({ text }: Unit, start: number): boolean {
  return TITLE.test(text.slice(Math.max(0, start - 200), start));
}

/** Whether the word at `start` is in a line of comment, or marked as code in a Python docstring. */
export function isInProse({ text, family }: Unit, start: number): boolean {
  const before = text.slice(lineStart(text, start), start);
  return (family === 'python' ? /^\s*#|`$/ : /^\s*\/\//).test(before);
}

/** Where the JavaScript test that holds `offset` starts. `undefined` outside one, or if its layout does not show that. */
export function testAround(unit: Unit, offset: number): number | undefined {
  const all = tests.get(unit) ?? [...unit.text.matchAll(TEST)];
  tests.set(unit, all);
  return all.find(({ 0: code, index }) => index <= offset && offset < index + code.length)?.index;
}
