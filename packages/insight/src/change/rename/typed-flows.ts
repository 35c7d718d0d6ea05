import type { Compiler } from '../../project/compiler.ts';
import { DEPENDENCY } from '../../project/compiler-of.ts';
import { placeAt } from '../../questions/describe.ts';
import { lineStart } from '../../syntax/lines.ts';
import type { Unit } from '../../syntax/unit.ts';

const UNTYPED = /\b(any|unknown|object)\b|\{\}|Record<|\[\w+: string\]/;
const STANDARD_LIBRARY = /(^|\/)lib\.es[\w.]+\.d\.ts$/;
const CALLEE = /([\w$#]+)\s*(<[^()]*>)?$/;
const SOURCE = /^(?:\(|await |new )*(?:[\w$#]+[?!]?\.)*([\w$#]+)/d;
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
): Promise<boolean> {
  const { text } = unit;
  const line = text.slice(lineStart(text, start), start + MAX_LOOK_CHARS).split('\n', 1)[0] as string;
  if (UNTYPED.test(line)) return false;
  const other = way === 'out' ? calleeBefore(text, start) : sourceAt(text, start);
  if (other === undefined) return way === 'out';
  // A test compares what it is given with keys that it spells, and those are looked at as uses.
  if (/^expect(Type(Of)?)?\b/.test(text.slice(other, other + 13))) return true;
  const place = placeAt(unit, other);
  const definitions = await compiler.definitions(place);
  const isForeign = definitions.some(({ path }) => DEPENDENCY.test(path) && !STANDARD_LIBRARY.test(path));
  if (definitions.length === 0 || isForeign) return false;
  // The documentation follows the signature.
  const [signature = 'any'] = (await compiler.describe(place))?.split(/\n```|\n\n/, 1) ?? [];
  return !UNTYPED.test(signature);
}

/** The offset of the name that is called with the argument at `start`. */
function calleeBefore(text: string, start: number): number | undefined {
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
function sourceAt(text: string, start: number): number | undefined {
  const offset = SOURCE.exec(text.slice(start, start + MAX_LOOK_CHARS))?.indices?.[1]?.[0];
  return offset === undefined ? undefined : start + offset;
}
