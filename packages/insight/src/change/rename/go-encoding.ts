import { kindOf } from '../../files/languages.ts';
import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt, placeName } from '../../questions/describe.ts';
import { unitsMentioning } from '../../resolve/targets.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';
import { sinksIn } from './go-sinks.ts';
import { formatOf, taggedFormats } from './go-tags.ts';
import { GOES_OUT } from './typed-flows.ts';

const ENCODER = /^encoding\/(json|xml|gob)|^reflect$|yaml|toml|mapstructure/;
/** The rest of the line, and the lines after one that ends inside the call. A value's address shows no name. */
const ENCODING_CALL =
  /\.(?:\w*(?:[mM]arshal|Encode|Decode)\w*|ValueOf(?!.*\.Pointer\(\))|TypeOf|TypeFor)[([]((?:.*[,({]\s*\n)*.*)/dg;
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
  let isEncoded = false;
  for (const unit of naming) {
    const encoders = unit.imports.filter(({ specifier }) => ENCODER.test(specifier));
    if (encoders.length === 0) continue;
    if (compiler && !(await encodes(compiler, unit, new Set([...holders, ...ANYTHING])))) continue;
    isEncoded = true;
    if (!compiler || !encoders.every(({ specifier }) => hasKey(formatOf(specifier))))
      doubts.push(`${unit.path} may encode its type, field names and all`);
  }
  if (doubts.length > 0) return doubts;
  // A file can have a value from a function, and never name its type.
  for (const path of makers.size > 0 ? await view.search([...makers]) : []) {
    const unit = path.endsWith('.go') ? await view.unit(path) : undefined;
    if (unit?.mentions.some(({ name }) => makers.has(name))) naming.add(unit);
  }
  for (const unit of naming) {
    // Of a struct that is known to be data, no use may be out of sight.
    for (const { start, format } of await sinksIn(view, unit, holders, { compiler, withOwn: isEncoded }))
      if (!hasKey(format)) doubts.push(`${placeName(unit, start)} ${GOES_OUT}`);
  }
  return doubts;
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
