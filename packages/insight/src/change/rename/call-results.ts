import { escapeRegExp } from '@kerf/schema/text';
import type { Compiler } from '../../project/compiler.ts';
import { DEPENDENCY } from '../../project/compiler-of.ts';
import { placeAt } from '../../questions/describe.ts';
import type { Mention, Route, Unit } from '../../syntax/unit.ts';
import { signatureAt, withoutParameters } from './typed-flows.ts';

/** A function as a compiler prints it, less its parameters: its owner, its own type arguments and its result. */
const SIGNATURE = /^(?<owner>[^:]*?(?:<.*?>)?\.)?[^<:.]*(?<own><.*?>)?: (?<result>[^:]*|[\w$]+<.*>)$/s;

/**
 * Where the result of the last call in a chain gets its type, which is one of `types`. It is `declared` if a function of
 * the project's says so in its own right: what that returns is looked at where it does so. It is `claimed` if it is
 * `any`, or a type argument that was inferred from the place that takes it.
 */
export async function resultOrigin(
  compiler: Compiler,
  unit: Unit,
  value: Route,
  types: readonly string[],
): Promise<'declared' | 'claimed' | undefined> {
  if (value.op === 'await') return resultOrigin(compiler, unit, value.of, types);
  const call = unit.mentions.find(
    ({ route, role }) => value.op === 'call' && route === value.of && role === 'call',
  );
  if (!call) return undefined;
  const signature = withoutParameters(await signatureAt(compiler, unit, call.start)).trim();
  const { owner = '', own = '', result = '' } = SIGNATURE.exec(signature)?.groups ?? {};
  const isOurs = (code: string): boolean => code.split(/[^\w$]+/).some((word) => types.includes(word));
  if (/^(Promise<)?any\b/.test(result)) return 'claimed';
  if (isOurs(own)) return (await isCast(compiler, unit, call, types)) ? 'claimed' : undefined;
  if (!types.includes(result.replace(/<.*/s, '')) || isOurs(owner.replace(/^[^<]*/, ''))) return undefined;
  const definitions = await compiler.definitions(placeAt(unit, call.start));
  const isOwn = definitions.length > 0 && !definitions.some(({ path }) => DEPENDENCY.test(path));
  return isOwn ? 'declared' : undefined;
}

/** Whether the value at `start` is given to `JSON.stringify`, and may hold one of `types`, as a compiler can tell. */
export async function isStringified(
  compiler: Compiler | undefined,
  unit: Unit,
  value: Route,
  start: number,
  types: readonly string[],
): Promise<boolean> {
  if (!/\bJSON\.stringify\(\s*$/.test(unit.text.slice(Math.max(0, start - 100), start))) return false;
  if (!compiler) return true;
  let last = value;
  while (last.op === 'await' || last.op === 'call' || last.op === 'element') last = last.of;
  const source = unit.mentions.find(({ route }) => route === last);
  const signature = source ? withoutParameters(await signatureAt(compiler, unit, source.start)) : '';
  const type = signature.slice(signature.indexOf(': ') + 1);
  return type.split(/[^\w$]+/).some((word) => word !== '' && types.includes(word));
}

/** `get<User>(url)` is a cast by another name, since no parameter has the type. `useState<User>()` only starts empty. */
export async function isCast(
  compiler: Compiler,
  unit: Unit,
  call: Mention,
  words: readonly string[],
): Promise<boolean> {
  const signature = await signatureAt(compiler, unit, call.start);
  const rest = withoutParameters(signature);
  const ours = new RegExp(String.raw`\b(${words.map(escapeRegExp).join('|')})\b`, 'g');
  if (signature.match(ours)?.length !== rest.match(ours)?.length) return false;
  return call.argumentCount !== 0 || rest.includes(' Promise<');
}
