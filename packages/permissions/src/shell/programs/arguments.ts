import { sliceValue, type Value } from '../value.ts';

export interface Arguments {
  operands: Value[];
  /** Whether any of these options was given. They are named without dashes and separated by spaces. */
  has(names: string): boolean;
  values(names: string): Value[];
  /** Whether every option given is one of these. */
  only(names: string): boolean;
}

/**
 * Parses arguments as getopt does: in any order, bundled or abbreviated. `known` names options without dashes: `n=`
 * takes a value, and `i?` only an attached one. With `inOrder`, the first operand ends the options.
 */
export function readArguments(args: readonly Value[], known = '', { inOrder = false } = {}): Arguments {
  const takes = new Map(known.split(' ').map((name) => [name.replace(/[=?]$/, ''), name.at(-1)]));
  const given: [string, Value | undefined][] = [];
  const operands: Value[] = [];
  let ended = false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as Value;
    const { text } = arg;
    if (ended || !/^-./.test(text)) {
      operands.push(arg);
      ended ||= inOrder;
    } else if (text === '--') ended = true;
    else if (text.startsWith('--')) {
      const [written = ''] = text.slice(2).split('=', 1);
      const name = takes.has(written)
        ? written
        : ([...takes.keys()].find((key) => key.startsWith(written)) ?? written);
      if (text.includes('=')) given.push([name, sliceValue(arg, written.length + 3)]);
      else given.push([name, takes.get(name) === '=' ? args[++index] : undefined]);
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = text.charAt(at);
        const attached = at + 1 < text.length && /[=?]/.test(takes.get(name) ?? '');
        if (attached) given.push([name, sliceValue(arg, at + 1)]);
        else given.push([name, takes.get(name) === '=' ? args[++index] : undefined]);
        if (attached) break;
      }
    }
  }
  const among = (names: string): typeof given => given.filter(([name]) => names.split(' ').includes(name));
  return {
    operands,
    has: (names) => among(names).length > 0,
    values: (names) => among(names).flatMap(([, value]) => value ?? []),
    only: (names) => among(names).length === given.length,
  };
}
