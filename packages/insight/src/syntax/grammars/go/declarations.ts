import type { SymbolKind } from '../../../project/answers.ts';
import {
  type At,
  declare,
  declareAlias,
  importing,
  inside,
  mention,
  type Name,
  newScope,
} from '../../build-unit.ts';
import { declared, named, step, UNKNOWN } from '../../route.ts';
import type { Declaration, Route, Scope } from '../../unit.ts';
import { OPEN_INTERFACE } from '../../unit.ts';
import { childOf, field, fields, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { declareFromHere, type GrammarRules, mentionUnparsed, textOf, walk, walkAll } from '../walk.ts';

const isCapital = (name: string): boolean => /^\p{Lu}/u.test(name);

export function inGoBlock(at: At): At {
  const scope = newScope(at.scope);
  return { ...at, scope, home: scope, local: true };
}

/** In a block, `:=` declares only the names that the block does not have yet. */
export function declareName(
  at: At,
  name: Name,
  kind: SymbolKind,
  details: Partial<Declaration> = {},
): Declaration | undefined {
  if (name.name === '_') return undefined;
  if (!at.local)
    return declare(at, name, kind, { scope: at.unit.exports, exported: isCapital(name.name), ...details });
  for (let scope: Scope | undefined = at.scope; scope && scope !== at.home.parent; scope = scope.parent) {
    if (scope.bindings.has(name.name)) return void mention(at, name, named(name.name, at.scope), 'value');
  }
  return declareFromHere(at, name, { kind, ...details });
}

function declareMember(at: At, name: Name, kind: SymbolKind, details: Partial<Declaration>): Declaration {
  return declare(at, name, kind, {
    exported: isCapital(name.name),
    isPrivate: !isCapital(name.name),
    ...details,
  });
}

function parameters(list: Node | undefined, outer: At, at: At): { values: Route[]; isVariadic: boolean } {
  const values: Route[] = [];
  for (const parameter of partsOf(list)) {
    const type = walk(field(parameter, 'type'), outer);
    const value = parameter.type.startsWith('variadic') ? step('list', type) : type;
    const names = fields(parameter, 'name');
    for (const name of names) declareName(at, name, 'parameter', { value });
    values.push(...Array<Route>(names.length || 1).fill(value));
  }
  return { values, isVariadic: childOf(list, 'variadic_parameter_declaration') !== undefined };
}

function walkFunction(node: Node, outer: At, declaration?: Declaration): void {
  const types = inGoBlock(inside(outer, declaration));
  const receiver = partsOf(field(node, 'receiver'))[0];
  const receiverType = baseType(field(receiver, 'type'));
  walk(field(node, 'type_parameters'), types);
  for (const name of typeArgumentNames(field(receiver, 'type')))
    declareName(types, name, 'type', { value: UNKNOWN });
  const at = inGoBlock(types);
  if (receiverType) {
    const value = walk(receiverType, types);
    for (const name of fields(receiver, 'name')) declareName(at, name, 'parameter', { value });
  }
  const { values, isVariadic } = parameters(field(node, 'parameters'), types, at);
  const result = field(node, 'result');
  const returns =
    result?.type === 'parameter_list' ? parameters(result, types, at).values[0] : walk(result, types);
  const arity = { least: values.length - Number(isVariadic), most: isVariadic ? Infinity : values.length };
  if (declaration) Object.assign(declaration, { arity, returns });
  walkAll(field(node, 'body')?.children ?? [], at);
}

function baseType(type: Node | undefined): Node | undefined {
  return type?.type === 'pointer_type' || type?.type === 'generic_type' ? baseType(partsOf(type)[0]) : type;
}

function typeArgumentNames(type: Node | undefined): Node[] {
  if (type?.type === 'pointer_type') return typeArgumentNames(partsOf(type)[0]);
  return partsOf(field(type, 'type_arguments')).flatMap(partsOf);
}

function walkMembers(type: Node, at: At, owner: Declaration): void {
  const details = { scope: owner.members, owner: declared(owner), parent: owner, local: owner.local };
  for (const member of partsOf(childOf(type, 'field_declaration_list') ?? type)) {
    const names = fields(member, 'name');
    if (member.type === 'method_elem') {
      const method = declareMember(at, names[0] as Node, 'method', { ...details, range: spanOf(member) });
      if (method.exported) method.pinned = OPEN_INTERFACE;
      walkFunction(member, at, method);
      continue;
    }
    const value = walk(field(member, 'type') ?? member, at);
    for (const name of names) declareMember(at, name, 'field', { ...details, range: spanOf(member), value });
    if (names.length > 0) continue;
    owner.bases?.push(value);
    const base = baseType(field(member, 'type'));
    const embedded =
      base && at.unit.mentions.findLast(({ start }) => start === (field(base, 'name') ?? base).start);
    if (embedded) embedded.doubt = 'embeds the type, which gives a field its name';
  }
}

function typeSpec(node: Node, outer: At, statement: Node): void {
  const type = field(node, 'type') as Node;
  const kind = node.type === 'type_alias' ? 'type' : type.type === 'interface_type' ? 'interface' : 'class';
  const parts = kind === 'type' ? {} : { members: newScope(), bases: [] };
  const owner = declareName(outer, field(node, 'name') as Node, kind, {
    range: spanOf(node),
    statement: spanOf(statement),
    ...parts,
  });
  const at = { ...inGoBlock(inside(outer, owner)), local: true };
  walk(field(node, 'type_parameters'), at);
  if (owner && kind !== 'type' && /^(struct|interface)_type$/.test(type.type)) walkMembers(type, at, owner);
  else if (owner) {
    owner.value = walk(type, at);
    if (owner.value.op === 'instance' && !/^(u?int\d*|string|bool|byte|rune|float\d+)$/.test(type.name))
      owner.bases?.push(owner.value);
  }
}

function anonymousType(node: Node, at: At): Route {
  const kind = node.type === 'struct_type' ? 'class' : 'interface';
  const owner = declare({ ...at, scope: newScope(), local: true }, { name: '', start: node.start }, kind, {
    members: newScope(),
    bases: [],
  });
  walkMembers(node, at, owner);
  return step('instance', declared(owner));
}

function values(statement: Node, at: At): void {
  const specs = partsOf(childOf(statement, 'var_spec_list') ?? statement);
  // Taking one of these out would renumber the rest.
  const counts = textOf(statement, at).includes('iota');
  for (const spec of specs) {
    const first = at.unit.mentions.length;
    const type = field(spec, 'type') && walk(field(spec, 'type'), at);
    const given = partsOf(field(spec, 'value')).map((value) => walk(value, at));
    const [inner, names] = [at.unit.mentions.slice(first), fields(spec, 'name')];
    const effects = counts || names.length > 1 || inner.some(({ role }) => role === 'call');
    for (const [index, name] of names.entries()) {
      const details = {
        value: type ?? given[index],
        range: spanOf(spec),
        statement: spanOf(statement),
        effects,
      };
      const declaration = declareName(at, name, 'variable', details);
      for (const used of inner) used.within = inside(at, declaration).within;
    }
  }
}

function importDeclaration(node: Node, at: At): void {
  for (const spec of partsOf(childOf(node, 'import_spec_list') ?? node)) {
    const path = textOf(field(spec, 'path'), at).slice(1, -1);
    const [module, name] = [importing(at, path), field(spec, 'name')];
    const usual = /([^/]*?)([./]v\d+)?$/.exec(path)?.[1]?.replace(/^go-|-go$/, '') ?? '';
    if (name?.type === 'dot') at.scope.wildcards.push(module);
    else
      declareAlias(at, name ?? { name: usual, start: spec.start }, module, {
        renames: true,
        range: spanOf(spec),
        statement: spanOf(node),
      });
  }
}

export const goDeclarations: GrammarRules = {
  source_file(node, at) {
    at.unit.packageName = partsOf(childOf(node, 'package_clause'))[0]?.name ?? '';
    // Even a file's own names are found through its package, where another file may declare them too.
    const scope = newScope(undefined, [importing(at, '.')]);
    walkAll(node.children, { ...at, scope, home: scope });
  },
  import_declaration: importDeclaration,
  function_declaration(node, at) {
    const name = field(node, 'name') as Node;
    const isTest = at.unit.path.endsWith('_test.go') && /^(Test|Benchmark|Example|Fuzz)/.test(name.name);
    const isLinked =
      !field(node, 'body') || new RegExp(`//(export|go:linkname) ${name.name}\\b`).test(at.unit.text);
    const pinned =
      isTest || isLinked || /^(main|init)$/.test(name.name)
        ? 'the toolchain finds it by its name'
        : undefined;
    // `go vet` checks that `ExampleCart_Total` names symbols that exist.
    if (isTest && name.name.startsWith('Example'))
      mentionUnparsed(
        at,
        name.name.slice('Example'.length).replaceAll('_', ' '),
        name.start + 'Example'.length,
      );
    walkFunction(node, at, declareName(at, name, 'function', { range: spanOf(node), pinned }));
  },
  method_declaration(node, at) {
    const type = baseType(field(partsOf(field(node, 'receiver'))[0], 'type'));
    const details = { scope: newScope(), owner: named(type?.name ?? '', at.scope), range: spanOf(node) };
    walkFunction(node, at, declareMember(at, field(node, 'name') as Node, 'method', details));
  },
  func_literal: (node, at) => walkFunction(node, at),
  function_type: (node, at) => walkFunction(node, at),
  type_parameter_declaration(node, at) {
    for (const name of fields(node, 'name')) declare(at, name, 'type', { value: UNKNOWN, scope: at.home });
    walk(field(node, 'type'), at);
  },
  type_declaration(node, at) {
    for (const spec of partsOf(node)) typeSpec(spec, at, node);
  },
  struct_type: anonymousType,
  interface_type: anonymousType,
  var_declaration: values,
  const_declaration: values,
};
