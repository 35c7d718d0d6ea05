import { posix } from 'node:path';
import { kindOf } from '../../files/languages.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt } from '../../questions/describe.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { valueAt } from '../../resolve/values.ts';
import type { Mention, Unit } from '../../syntax/unit.ts';
import { formatOf } from './go-tags.ts';
import { calleeBefore, signatureAt } from './typed-flows.ts';

const MODULE_FILE = /(?<!golang\.org\/toolchain)@v\d|(^|\/)vendor\//;
const STANDARD_ENCODER = /(?:^|\/src\/)(encoding\/(?:json|xml|gob)|net\/rpc)(?:\/|$)/;
const TAKES_ANYTHING = /\bany\b|\binterface ?\{\}/;

/** A call that takes a struct as `any`, and so may read its fields by reflection, as `db.Save(user)` does. */
export interface Sink {
  start: number;
  /** The tag that it reads, if its name tells. */
  format?: string;
}

interface SinkOptions {
  compiler?: Compiler;
  /** `types` has `any`, which insight can't tell from a number. */
  isBoxed?: boolean;
  /** A parameter of any type counts: an interface with a name may be read by reflection too. */
  isStrict?: boolean;
}

/**
 * The calls in a file that give one of `types` to a dependency, or to an encoder of the standard library. A test only
 * compares values. The compiler is asked last, and once for each function.
 */
export async function sinksIn(
  view: View,
  unit: Unit,
  types: ReadonlySet<string>,
  { compiler, isBoxed, isStrict }: SinkOptions,
): Promise<Sink[]> {
  const resolver = resolverOf(view);
  // The standard library's paths have no host.
  const standard = unit.imports.map(({ specifier }) => specifier).filter((path) => !/^[^/]+\./.test(path));
  const harmless = standard
    .filter((path) => !STANDARD_ENCODER.test(path))
    .map((path) => posix.basename(path));
  const calls = new Map(unit.mentions.filter(({ role }) => role === 'call').map((one) => [one.start, one]));
  const asked = new Map<string, Pick<Sink, 'format'> | undefined>();
  const sinks: Sink[] = [];
  for (const mention of kindOf(unit.path) === 'test' ? [] : unit.mentions) {
    const call = mention.qualifier ? undefined : calls.get(calleeBefore(unit.text, mention.start) ?? -1);
    const isHeld = call && !mention.quoted && (await holds(view, mention, types, isBoxed));
    if (!call || isHeld === false) continue;
    const before = unit.text.slice(Math.max(0, call.start - 100), call.start);
    const [, receiver] = /(\w*)\.\s*$/.exec(before) ?? [];
    if (receiver === undefined || harmless.includes(receiver)) continue;
    if ((await resolver.follow(call.route)).is === 'symbol') continue;
    if (!compiler) {
      if (isHeld && harmless.length < unit.imports.length) sinks.push({ start: call.start });
      continue;
    }
    const key = `${receiver || call.start}.${call.name} ${call.within?.start}`;
    if (!asked.has(key)) asked.set(key, await readerAt(compiler, unit, call, isStrict));
    const reader = asked.get(key);
    if (!reader) continue;
    // A method's receiver is not its value.
    const signature = isHeld
      ? ''
      : (await signatureAt(compiler, unit, mention.start)).replace(/func \(.*?\)/, '');
    if (isHeld || signature.split(/\W+/).some((word) => types.has(word)))
      sinks.push({ ...reader, start: call.start });
  }
  return sinks;
}

/** Whether a value is one of `types`, or a list of them. `undefined` if insight can't tell. */
async function holds(
  view: View,
  { route, role }: Mention,
  types: ReadonlySet<string>,
  isBoxed?: boolean,
): Promise<boolean | undefined> {
  let value = await valueAt(resolverOf(view), role === 'call' ? { op: 'call', of: route } : route);
  while ('of' in value) value = value.of;
  if (value.is === 'unknown' || (isBoxed && value.is !== 'instance')) return undefined;
  const held = value.is === 'instance' ? value.types : value.is === 'symbol' ? value.declarations : [];
  return held.some(({ name }) => types.has(name));
}

async function readerAt(
  compiler: Compiler,
  unit: Unit,
  { name, start }: Mention,
  isStrict?: boolean,
): Promise<Pick<Sink, 'format'> | undefined> {
  if (!isStrict && !TAKES_ANYTHING.test(await signatureAt(compiler, unit, start))) return undefined;
  const [definition] = await compiler.definitions(placeAt(unit, start));
  if (!definition) return {};
  if (MODULE_FILE.test(definition.path))
    return { format: formatOf(name) ?? formatOf(packageOf(definition.path)) };
  const [, encoder] = STANDARD_ENCODER.exec(definition.path) ?? [];
  return encoder ? { format: formatOf(encoder) } : undefined;
}

function packageOf(path: string): string {
  return path.replace(/^.*\/pkg\/mod\/|\/[^/]*$/g, '');
}
