import type { Compiler } from '../../project/compiler.ts';
import { DEPENDENCY } from '../../project/compiler-of.ts';
import { placeAt } from '../../questions/describe.ts';
import { lineStart } from '../../syntax/lines.ts';
import type { Unit } from '../../syntax/unit.ts';

export const GOES_OUT = 'hands its type to code that may read it by name';
export const GOES_IN = 'gives its type to a value that may come from outside';

const UNTYPED = /\b(any|unknown|object|as never)\b|\{\}|Record<|\[\w+: string\]/;
const STANDARD_LIBRARY = /(^|\/)lib\.es[\w.]+\.d\.ts$/;
const CALLEE = /([\w$#]+)\s*(<[^()]*>)?$/;
const SOURCE = /^(?:\(|\.\.\.|await |new )*(?:[\w$#]+[?!]?\.)*([\w$#]+)/d;
const MAX_LOOK_CHARS = 500;

/**
 * Whether a value that is handed on or taken in at `start` keeps its type, so that the compiler sees each use of its
 * fields. It does not where the other side is a dependency's, or has a type such as `any`.
 */
export async function staysTyped(
  compiler: Compiler,
  unit: Unit,
  start: number,
  way: 'out' | 'in',
  ownTypes: readonly string[],
): Promise<boolean> {
  const { text } = unit;
  const line = text.slice(lineStart(text, start), start + MAX_LOOK_CHARS).split('\n', 1)[0] as string;
  const isUntyped = (code: string): boolean => UNTYPED.test(withoutArgumentsOf(ownTypes, code));
  if (isUntyped(line)) return false;
  const other = way === 'out' ? calleeBefore(text, start) : sourceAt(text, start);
  if (other === undefined) return way === 'out';
  // A test compares what it is given with keys that it spells, and those are looked at as uses.
  if (/^expect(Type(Of)?)?\b/.test(text.slice(other, other + 13))) return true;
  const definitions = await compiler.definitions(placeAt(unit, other));
  const isForeign = definitions.some(({ path }) => DEPENDENCY.test(path) && !STANDARD_LIBRARY.test(path));
  if (definitions.length === 0 || isForeign) return false;
  const signature = await signatureAt(compiler, unit, other);
  // The type arguments of a method's owner matter only where they show in the rest.
  return !isUntyped(signature.replace(/(?<=\(method\) [\w$]+)<[^()]*?>(?=\.)/, ''));
}

export async function signatureAt(compiler: Compiler, unit: Unit, start: number): Promise<string> {
  // The documentation follows the signature.
  return (await compiler.describe(placeAt(unit, start)))?.split(/\n```|\n\n/, 1)[0] ?? 'any';
}

/** A call's value has the type of the function's result alone. */
export function withoutParameters(signature: string): string {
  const less = signature.replace(/\([^()]*\)/g, '');
  return less === signature ? less : withoutParameters(less);
}

/** `Cart<any>` is a `Cart` all the same. */
function withoutArgumentsOf(types: readonly string[], code: string): string {
  let depth = 0;
  return code.replace(/=>|[\w$]+<|[\w$]+|./gs, (token) => {
    if (depth === 0 && !(token.endsWith('<') && types.includes(token.slice(0, -1)))) return token;
    depth += token.endsWith('<') ? 1 : token === '>' ? -1 : 0;
    return '';
  });
}

/** Whether the key in `object[key]` at `start` is a symbol, which is no member's name. */
export async function isSymbolKey(compiler: Compiler, unit: Unit, start: number): Promise<boolean> {
  const [, object] = /^([\w$#.?!]+\[)[\w$]+\]/.exec(unit.text.slice(start, start + MAX_LOOK_CHARS)) ?? [];
  const type = object && (await compiler.describe(placeAt(unit, start + object.length)));
  return /\bconst ([\w$]+): (unique symbol|typeof \1)$/m.test(type ?? '');
}

/** The offset of the name that is called with the argument at `start`. */
export function calleeBefore(text: string, start: number): number | undefined {
  const from = Math.max(0, start - MAX_LOOK_CHARS);
  for (let [offset, depth] = [start - 1, 0]; offset >= from; offset--) {
    if (text[offset] === ')') depth++;
    if (text[offset] !== '(' || depth-- > 0) continue;
    const match = CALLEE.exec(text.slice(Math.max(from, offset - 100), offset));
    return match ? offset - match[0].length : undefined;
  }
  return undefined;
}

/** The offset of the last name in `await client.load`. */
export function sourceAt(text: string, start: number): number | undefined {
  const offset = SOURCE.exec(text.slice(start, start + MAX_LOOK_CHARS))?.indices?.[1]?.[0];
  return offset === undefined ? undefined : start + offset;
}
