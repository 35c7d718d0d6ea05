import type { Compiler } from '../../project/compiler.ts';
import type { View } from '../../project/view.ts';
import { placeAt } from '../../questions/describe.ts';
import { unitsMentioning } from '../../resolve/targets.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

const ENCODER = /^encoding\/(json|xml|gob)|^reflect$|yaml|toml|mapstructure/;
/** The rest of the line, and the lines after one that ends inside the call. A value's address shows no name. */
const ENCODING_CALL =
  /\.(?:\w*(?:[mM]arshal|Encode|Decode)\w*|ValueOf(?!.*\.Pointer\(\))|TypeOf|TypeFor)[([]((?:.*[,({]\s*\n)*.*)/dg;
const ANYTHING = ['any', 'interface'];

/** The files that may encode a struct, which makes data of its fields' names. A compiler tells what each call is given. */
export async function encodersOf(
  view: View,
  owners: ReadonlySet<Declaration>,
  units: Iterable<Unit>,
  compiler?: Compiler,
): Promise<Unit[]> {
  const naming = new Set(units);
  const holders = new Set([...owners].map(({ name }) => name));
  for (const name of holders) {
    for (const unit of await unitsMentioning(view, name, 'go')) {
      naming.add(unit);
      for (const { within } of unit.mentions.filter((mention) => mention.name === name)) {
        const type = within?.kind === 'field' ? within.parent : within;
        if (type && !['function', 'method', 'variable'].includes(type.kind)) holders.add(type.name);
      }
    }
  }
  const importing = [...naming].filter(({ imports }) =>
    imports.some(({ specifier }) => ENCODER.test(specifier)),
  );
  if (!compiler) return importing;
  const encoders: Unit[] = [];
  for (const unit of importing)
    if (await encodes(compiler, unit, new Set([...holders, ...ANYTHING]))) encoders.push(unit);
  return encoders;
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
