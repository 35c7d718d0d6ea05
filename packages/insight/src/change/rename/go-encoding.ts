import { familyOf, kindOf } from '../../files/languages.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeName } from '../../questions/describe.ts';
import { unitsMentioning } from '../../resolve/targets.ts';
import type { Declaration, Import, Unit } from '../../syntax/unit.ts';
import { type Sink, sinksIn } from './go-sinks.ts';
import { formatOf, taggedFormats } from './go-tags.ts';
import { GOES_OUT } from './typed-flows.ts';

const ENCODER = /^encoding\/(json|xml|gob)|^net\/rpc|^reflect$|yaml|toml|mapstructure/;
/** The rest of the line, and the lines after one that ends inside the call. A value's address shows no name. */
const ENCODING_CALL =
  /\.(?:\w*(?:[mM]arshal|Encode|Decode)\w*|ValueOf(?!.*\.Pointer\(\))|TypeOf|TypeFor)[([]((?:.*[,({]\s*\n)*.*)/dg;
const REFLECTS = /\breflect\.(ValueOf|TypeOf|TypeFor)\b/;
const ANYTHING = ['any', 'interface'];

/**
 * Where a struct may be encoded, which makes data of the names of its `fields`, unless their tags give other keys. A
 * compiler tells what each call is given.
 */
export async function encodingDoubts(
  view: View,
  fields: readonly Declaration[],
  owners: ReadonlySet<Declaration>,
  units: Iterable<Unit>,
  compiler?: Compiler,
): Promise<string[]> {
  const naming = new Set(units);
  const holders = new Set([...owners].map(({ name }) => name));
  const makers = new Set<string>();
  for (const name of holders) {
    for (const unit of await unitsMentioning(view, name, 'go')) {
      naming.add(unit);
      for (const { within } of unit.mentions.filter((mention) => mention.name === name)) {
        const type = within?.kind === 'field' ? within.parent : within;
        if (type && !['function', 'method', 'variable'].includes(type.kind)) holders.add(type.name);
        else if (type && kindOf(unit.path) !== 'test') makers.add(type.name);
      }
    }
  }
  const tagged = await Promise.all(
    fields.map(async (field) => taggedFormats((await view.unit(field.path)) as Unit, field)),
  );
  const hasKey = (format = ''): boolean => tagged.every((formats) => formats.has(format));
  const doubts: string[] = [];
  let isData = false;
  for (const unit of naming) {
    const encoders = unit.imports.filter(({ specifier }) => ENCODER.test(specifier));
    if (encoders.length === 0) continue;
    if (compiler && !(await encodes(compiler, unit, new Set([...holders, ...ANYTHING])))) continue;
    isData = true;
    if (!compiler || !encoders.every(({ specifier }) => hasKey(formatOf(specifier))))
      doubts.push(`${unit.path} may encode its type, field names and all`);
  }
  if (doubts.length > 0) return doubts;
  // A file can have a value from a function, and never name its type.
  for (const path of makers.size > 0 ? await view.search([...makers]) : []) {
    const unit = path.endsWith('.go') ? await view.unit(path) : undefined;
    if (unit?.mentions.some(({ name }) => makers.has(name))) naming.add(unit);
  }
  const untagged = (unit: Unit, sinks: readonly Sink[]): string[] =>
    sinks.filter(({ format }) => !hasKey(format)).map(({ start }) => `${placeName(unit, start)} ${GOES_OUT}`);
  for (const unit of naming) {
    const sinks = await sinksIn(view, unit, holders, { compiler });
    isData ||= sinks.length > 0;
    doubts.push(...untagged(unit, sinks));
  }
  if (doubts.length > 0 || !isData) return doubts;

  // Only its tag lets the field through. In an interface, its struct may reach any file with no sign of its type.
  const program = await programUnits(view);
  const boxes = boxTypes(program);
  for (const unit of program) {
    const isRead = ({ specifier }: Import): boolean =>
      specifier === 'reflect'
        ? REFLECTS.test(unit.text)
        : ENCODER.test(specifier) && !hasKey(formatOf(specifier));
    if (unit.imports.some(isRead)) return [`${unit.path} may encode its type, field names and all`];
    const direct = naming.has(unit) ? await sinksIn(view, unit, holders, { compiler, isStrict: true }) : [];
    const boxed = await sinksIn(view, unit, boxes, { compiler, isBoxed: true });
    const found = untagged(unit, [...direct, ...boxed]);
    if (found.length > 0) return found;
  }
  return [];
}

/** The project's Go files, less its tests. */
async function programUnits(view: View): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const path of (await view.files()).tree.files) {
    const isOwn = familyOf(path) === 'go' && kindOf(path) !== 'test' && !/(^|\/)vendor\//.test(path);
    const unit = isOwn && (await view.unit(path));
    if (unit) units.push(unit);
  }
  return units;
}

/** The types that can hold a value of another: interfaces, and those that have one as a part. */
function boxTypes(units: readonly Unit[]): Set<string> {
  const types = units.flatMap(({ text, declarations }) =>
    declarations
      .filter(({ name, kind }) => name && ['class', 'interface', 'type'].includes(kind))
      .map(({ name, range }) => ({ name, words: new Set(text.slice(range.start, range.end).split(/\W+/)) })),
  );
  const boxes = new Set(ANYTHING);
  for (const box of boxes) for (const { name, words } of types) if (words.has(box)) boxes.add(name);
  return boxes;
}

async function encodes(compiler: Compiler, unit: Unit, types: ReadonlySet<string>): Promise<boolean> {
  for (const call of unit.text.matchAll(ENCODING_CALL)) {
    const [from = 0, to = 0] = call.indices?.[1] ?? [];
    for (const { start } of unit.mentions.filter((mention) => from <= mention.start && mention.start < to)) {
      const [signature = 'any'] = (await compiler.describe(placeAt(unit, start)))?.split('\n```', 1) ?? [];
      if (signature.split(/\W+/).some((word) => types.has(word))) return true;
    }
  }
  return false;
}
