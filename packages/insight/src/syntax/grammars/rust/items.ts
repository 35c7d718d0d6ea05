import type { SymbolKind } from '../../../project/answers.ts';
import { type At, declare, declareAlias, importing, inside, mention, newScope } from '../../build-unit.ts';
import { declared, FIELD, METHOD, memberOf, step, TYPE, UNKNOWN, VALUE } from '../../route.ts';
import type { Declaration, Route, Scope } from '../../unit.ts';
import { childOf, field, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk, walkAll } from '../walk.ts';
import { pathOf, type RustAt } from './paths.ts';

const PLAIN_ATTRIBUTE =
  /^#\[(derive|cfg|cfg_attr|allow|warn|deny|expect|doc|inline|cold|must_use|deprecated|non_exhaustive|repr|track_caller|default|rustfmt)\b/;

interface ItemAt extends RustAt {
  /** The attributes of the item that is being walked. */
  attributes?: string[];
  /** What an item here is besides, such as a member of a type. */
  holder?: Partial<Declaration>;
}

export function walkItems(body: Node | undefined, at: ItemAt): void {
  let attributes: string[] = [];
  for (const node of body?.children.filter(({ isNamed }) => isNamed) ?? []) {
    at.attributes = attributes;
    walk(node, at);
    if (node.type === 'attribute_item') attributes.push(textOf(node, at));
    else if (!node.type.endsWith('comment')) attributes = [];
  }
}

function item(
  node: Node,
  at: ItemAt,
  kind: SymbolKind,
  space: number,
  details: Partial<Declaration> = {},
): Declaration {
  const name = field(node, 'name') as Node;
  const isPublic = childOf(node, 'visibility_modifier') !== undefined;
  const isMarked = at.attributes?.some((one) => !PLAIN_ATTRIBUTE.test(one));
  const pinned = isMarked
    ? 'an attribute may use its name'
    : name.name === 'main'
      ? 'the toolchain finds it by its name'
      : undefined;
  const own = { scope: at.home, range: spanOf(node), space, exported: isPublic, isPrivate: !isPublic };
  return declare(at, name, kind, { ...own, ...at.holder, ...(pinned && { pinned }), ...details });
}

/** The inside of an item, with its type parameters. */
function enter(node: Node, outer: ItemAt, declaration?: Declaration): ItemAt {
  const at: ItemAt = {
    ...inside(outer, declaration),
    scope: newScope(outer.scope),
    holder: undefined,
    attributes: [],
  };
  walkAll([field(node, 'type_parameters'), childOf(node, 'where_clause'), field(node, 'bounds')], at);
  return at;
}

function functionItem(node: Node, outer: ItemAt): void {
  const declaration = item(node, outer, outer.holder?.owner ? 'method' : 'function', VALUE);
  const at = { ...enter(node, outer, declaration), local: true };
  const parameters = partsOf(field(node, 'parameters')).filter(({ type }) => type !== 'attribute_item');
  for (const parameter of parameters)
    bindPattern(field(parameter, 'pattern'), at, walk(field(parameter, 'type'), at), 'parameter');
  const count = parameters.filter(
    (one) => one.type !== 'self_parameter' && field(one, 'pattern')?.type !== 'self',
  ).length;
  // `Type::method(value)` passes its receiver as an argument, so such a call is not counted.
  Object.assign(declaration, {
    arity: { least: count, most: count },
    returns: walk(field(node, 'return_type'), at),
  });
  walk(field(node, 'body'), at);
}

function holder(kind: SymbolKind, space: number): (node: Node, at: ItemAt) => void {
  return (node, outer) => {
    const owner = item(node, outer, kind, space, { members: newScope() });
    const isSerialized = outer.attributes?.some((one) =>
      /Serialize|Deserialize|Parser|Args|Subcommand/.test(one),
    );
    const pinned = owner.pinned ?? (isSerialized ? 'a derived trait may use its name' : undefined);
    const shared = kind === 'class' ? {} : { exported: owner.exported, isPrivate: false };
    const details = { scope: owner.members, owner: declared(owner), parent: owner, pinned, ...shared };
    const self = node.type === 'enum_variant' ? outer.self : declared(owner);
    walkItems(field(node, 'body'), { ...enter(node, outer, owner), self, holder: details });
    walk(field(node, 'value'), outer);
  };
}

function valueItem(kind: SymbolKind, space: number): (node: Node, at: ItemAt) => void {
  return (node, outer) => {
    const declaration = item(node, outer, kind === 'variable' && outer.holder?.owner ? 'field' : kind, space);
    const at = enter(node, outer, declaration);
    declaration.value = walk(field(node, 'type'), at);
    walk(field(node, 'value'), at);
  };
}

function implementation(node: Node, outer: ItemAt): void {
  const at = enter(node, outer);
  const [type, trait] = [
    walk(field(node, 'type'), at),
    field(node, 'trait') && walk(field(node, 'trait'), at),
  ];
  const written = textOf(field(node, 'type'), at);
  const self: Route =
    (type.op === 'instance' || type.op === 'generic') && !/^(Box|Rc|Arc)</.test(written) ? type.of : UNKNOWN;
  const contract = trait?.op === 'generic' ? step('instance', trait.of) : trait;
  walkItems(field(node, 'body'), { ...at, self, holder: { scope: newScope(), owner: self, contract } });
}

function moduleItem(node: Node, at: ItemAt): void {
  const [name, body] = [field(node, 'name') as Node, field(node, 'body')];
  if (!body) {
    const isMoved = at.modules?.length || at.attributes?.some((one) => /\bpath\b/.test(one));
    const exported = childOf(node, 'visibility_modifier') !== undefined;
    declareAlias(at, name, importing(at, isMoved ? '*' : `self::${name.name}`), {
      space: TYPE,
      renames: true,
      exported,
    });
    return;
  }
  const members: Scope = newScope(newScope());
  const module = item(node, at, 'module', TYPE, { members });
  const modules = [...(at.modules ?? []), declared(module)];
  walkItems(body, { ...inside(at, module), scope: members, home: members, modules } as ItemAt);
}

export const rustItems: GrammarRules = {
  source_file(node, at) {
    at.scope.parent = newScope();
    walkItems(node, at);
  },
  function_item: functionItem,
  function_signature_item: functionItem,
  struct_item: holder('class', TYPE | VALUE),
  union_item: holder('class', TYPE),
  enum_item: holder('enum', TYPE),
  enum_variant: holder('class', TYPE | VALUE),
  trait_item: holder('interface', TYPE),
  field_declaration: valueItem('field', FIELD),
  const_item: valueItem('variable', VALUE),
  static_item: valueItem('variable', VALUE),
  type_item: valueItem('type', TYPE),
  associated_type: valueItem('type', TYPE),
  impl_item: implementation,
  mod_item: moduleItem,
  foreign_mod_item: (node, at) =>
    walkItems(field(node, 'body'), { ...at, holder: { pinned: 'it is linked by its name' } }),
  macro_definition(node, at) {
    item(node, at, 'function', METHOD, { pinned: 'a macro is seen without an import' });
    walkAll(partsOf(node).slice(1), at);
  },
  type_parameter(node, at) {
    declare({ ...at, local: true }, field(node, 'name') as Node, 'type', { space: TYPE, value: UNKNOWN });
    walkAll(partsOf(node).slice(1), at);
  },
  const_parameter(node, at) {
    declare({ ...at, local: true }, field(node, 'name') as Node, 'variable');
    walkAll(partsOf(node).slice(1), at);
  },
};

/** The names in a pattern are seen by what is walked after it. The arms of `a | b` share theirs. */
export function bindPattern(
  pattern: Node | undefined,
  at: At,
  value: Route,
  kind: SymbolKind = 'variable',
): void {
  const scope = newScope(at.scope);
  const visit = (node: Node, held: Route): void => {
    // A constant or a variant is told from a new name by its capital.
    if (/^(shorthand_field_)?identifier$/.test(node.type) && !/^\p{Lu}/u.test(node.name))
      declare(at, node, kind, { scope, space: VALUE, value: held });
    else if (node.type === 'struct_pattern') {
      const type = step('instance', pathOf(field(node, 'type') as Node, at, TYPE).route);
      for (const part of partsOf(node).filter((one) => one.type === 'field_pattern')) {
        const [name, inner] = [field(part, 'name') as Node, field(part, 'pattern')];
        // `ref name` can't be spelled out in place.
        const doubt = !inner && part.children.length > 1 ? 'is both a field and a variable' : undefined;
        const route = mention(at, name, memberOf(type, name.name, FIELD), 'value', {
          property: true,
          shorthand: inner ? undefined : 'key',
          doubt,
        });
        visit(inner ?? name, route);
        if (!inner) Object.assign(at.unit.mentions.at(-1) ?? {}, { shorthand: 'value', doubt });
      }
    } else if (node.type === 'tuple_struct_pattern') {
      const [type, ...parts] = partsOf(node);
      walk(type, at);
      for (const part of parts)
        visit(part, /^(Some|Ok)$/.test(type?.name ?? '') ? step('await', held) : UNKNOWN);
    } else if (node.type.endsWith('_pattern') && node.type !== 'range_pattern') {
      for (const part of partsOf(node)) visit(part, /^(mut|ref|reference)_/.test(node.type) ? held : UNKNOWN);
    } else walk(node, at);
  };
  if (pattern) visit(pattern, value);
  at.scope = scope;
}
