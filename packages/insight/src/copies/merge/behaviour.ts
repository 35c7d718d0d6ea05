import type { View } from '../../project/view.ts';
import { idOf } from '../../resolve/meaning.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import { boundTo, isInside } from '../../syntax/read-unit.ts';
import { loadOxc } from '../../syntax/script/load-oxc.ts';
import { parserOptions } from '../../syntax/script/parser-options.ts';
import type { Declaration, Mention, Unit } from '../../syntax/unit.ts';

/** A function at the top of a file. */
export interface FunctionSite {
  unit: Unit;
  declaration: Declaration;
}

/** The same for two functions only if their code is the same, and each outside name in it means the same. */
export async function behaviourOf(view: View, site: FunctionSite): Promise<string> {
  const { unit, declaration: own } = site;
  const numbers = new Map([[own, 0]]);
  const names = new Map<number, { name: string; meaning: string }>();
  for (const mention of unit.mentions.toSorted((a, b) => a.start - b.start)) {
    const { start, name, route, shorthand, comment, quoted } = mention;
    if (!isInside(own, start) || shorthand === 'key' || comment || quoted) continue;
    const bound = boundTo(mention);
    if (bound && isInside(own, bound.start)) {
      // Python's callers may name a parameter.
      const isOpen = bound === own || (bound.local && !bound.owner && !bound.alias);
      if (!isOpen || (unit.family === 'python' && bound.kind === 'parameter')) continue;
      if (!numbers.has(bound)) numbers.set(bound, numbers.size);
      names.set(start, { name, meaning: `\0${numbers.get(bound)}` });
    } else if (route.op === 'name')
      names.set(start, { name, meaning: `\0${await outsideName(view, unit, mention)}` });
  }
  if (unit.family !== 'script') return pythonShape(site, names);
  const shape = await scriptShape(site, names);
  return [shape, ...(await surroundings(view, unit, shape.includes('"type":"JSX')))].join('\n');
}

/** What a file says about how all of its code is compiled. */
async function surroundings(view: View, { path, text }: Unit, hasJsx: boolean): Promise<string[]> {
  const directives = text.match(/(?<=^['"]use )(client|server|cache)\b/gm) ?? [];
  if (!hasJsx) return directives;
  const config = (await view.tree()).nearest(path, 'tsconfig.json');
  return [...directives, ...(text.match(/@jsx\w*\s+\S+/g) ?? []), config ?? ''];
}

async function outsideName(view: View, unit: Unit, mention: Mention): Promise<string> {
  const bound = boundTo(mention);
  const ownToFile = `${mention.name} in ${unit.path}`;
  if (!bound) return unit.family === 'python' && unit.exports.wildcards.length > 0 ? ownToFile : mention.name;
  const meaning = await resolverOf(view).follow(mention.route);
  if (meaning.is === 'module' && meaning.files.length > 0) return meaning.files.join();
  if (meaning.is === 'symbol') {
    // Python imports a variable's value, and not the variable.
    const isCopied = unit.family === 'python' && meaning.declarations.some(({ kind }) => kind === 'variable');
    return meaning.mixed || isCopied ? ownToFile : meaning.declarations.map(idOf).join();
  }
  const { alias } = bound;
  const module = alias?.op === 'member' ? alias.of : alias;
  const isOnly = bound.scope.bindings.get(bound.name)?.length === 1;
  if (!isOnly || module?.op !== 'module' || module.specifier.startsWith('.')) return ownToFile;
  return `${alias?.op === 'member' ? alias.name : '*'} from ${module.specifier}`;
}

type Names = ReadonlyMap<number, { name: string; meaning: string }>;

/** By the syntax tree, as tokens can't tell the space in a template or a line break after `return`. */
async function scriptShape({ unit, declaration: { range } }: FunctionSite, names: Names): Promise<string> {
  const { program } = (await loadOxc()).parseSync(unit.path, unit.text, parserOptions(unit.path));
  const statement = program.body.find(({ start, end }) => start <= range.start && range.end <= end);
  const declared = statement && 'declaration' in statement ? statement.declaration : statement;
  const node =
    declared?.type === 'VariableDeclaration'
      ? declared.declarations.find(({ start }) => start === range.start)
      : declared;
  return JSON.stringify(node ?? unit.path, function (key, value) {
    if (key === 'start' || key === 'end' || key === 'shorthand') return undefined;
    if (key === 'key' && !this.computed) return value.name ?? value.raw;
    if (key === 'name' && typeof value === 'string') return names.get(this.start)?.meaning ?? value;
    return typeof value === 'bigint' ? String(value) : value;
  });
}

function pythonShape({ unit: { text }, declaration: { range } }: FunctionSite, names: Names): string {
  let [shape, position] = ['', range.start];
  for (const [start, { name, meaning }] of names) {
    shape += text.slice(position, start) + meaning;
    position = start + name.length;
  }
  shape = (shape + text.slice(position, range.end)).replaceAll('\r\n', '\n');
  // Inside a long string, neither is a comment or a blank line.
  return /"""|'''/.test(shape) ? shape : shape.replace(/\n[ \t]*(#.*)?(?=\n|$)/g, '');
}
