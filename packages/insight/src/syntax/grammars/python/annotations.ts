import { type At, mention } from '../../build-unit.ts';
import { memberOf, named, step, UNKNOWN } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { childOf, type Node, partsOf } from '../syntax-tree.ts';
import { textOf, walk, walkAll, wordsIn } from '../walk.ts';

const LISTS = /\b(list|List|Sequence|Iterable|Iterator|Collection|set|Set|frozenset)$/;
const TRANSPARENT = /\b(Optional|Final|ClassVar|Annotated)$/;

/** A type, in which a string is code. It gives a value of that type. */
export function walkAnnotation(node: Node | undefined, at: At): Route {
  const first = at.unit.mentions.length;
  const route = node ? typeOf(node, at) : UNKNOWN;
  for (const used of at.unit.mentions.slice(first))
    if (used.role === 'value' && !used.quoted) used.role = 'type';
  return route;
}

function typeOf(node: Node, at: At): Route {
  const parts = partsOf(node);
  switch (node.type) {
    case 'identifier':
    case 'attribute':
      return /\b(Any|object|Self)$/.test(textOf(node, at))
        ? untyped([node], at)
        : step('instance', walk(node, at));
    case 'string':
      return quotedType(childOf(node, 'string_content'), at);
    case 'generic_type':
    case 'subscript': {
      const [head, ...rest] = parts as [Node, ...Node[]];
      const [name, type] = [textOf(head, at), walk(head, at)];
      const given = node.type === 'subscript' ? rest : partsOf(rest[0]);
      if (/\bLiteral$/.test(name)) return untyped(given, at);
      const [inner = UNKNOWN] = given.map((one, index) =>
        index > 0 && /\bAnnotated$/.test(name) ? walk(one, at) : typeOf(one, at),
      );
      return TRANSPARENT.test(name) ? inner : LISTS.test(name) ? step('list', inner) : step('generic', type);
    }
    case 'member_type': {
      const [of, name] = parts as [Node, Node];
      const holder = typeOf(of, at);
      mention(at, name, memberOf(holder.op === 'instance' ? holder.of : UNKNOWN, name.name), 'type', {
        property: true,
      });
      return UNKNOWN;
    }
    case 'type':
    case 'union_type':
    case 'binary_operator':
    case 'list':
    case 'tuple':
    case 'parenthesized_expression': {
      const types = parts.filter((part) => textOf(part, at) !== 'None').map((part) => typeOf(part, at));
      return types.length === 1 ? (types[0] as Route) : UNKNOWN;
    }
    default:
      return untyped([node], at);
  }
}

function quotedType(content: Node | undefined, at: At): Route {
  const text = textOf(content, at);
  if (!content || text.includes('Literal[')) return UNKNOWN;
  let route = UNKNOWN;
  for (const word of wordsIn(text, content.start)) {
    const property = at.unit.text[word.start - 1] === '.';
    const qualifier = at.unit.text[word.start + word.name.length] === '.';
    route = mention(at, word, property ? memberOf(route, word.name) : named(word.name, at.scope), 'type', {
      property,
      qualifier,
    });
  }
  return /^[\w.]+$/.test(text) ? step('instance', route) : UNKNOWN;
}

function untyped(nodes: readonly Node[], at: At): Route {
  walkAll(nodes, at);
  return UNKNOWN;
}
