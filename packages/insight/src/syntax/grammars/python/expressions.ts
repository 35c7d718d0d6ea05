import { type At, importing, mark, mention, mentionQuoted } from '../../build-unit.ts';
import { FOREIGN, memberOf, moduleAt, named, step, UNKNOWN } from '../../route.ts';
import type { Route } from '../../unit.ts';
import { childOf, field, type Node, partsOf } from '../syntax-tree.ts';
import { type GrammarRules, mentionUnparsed, textOf, walk, walkAll } from '../walk.ts';
import { walkAnnotation } from './annotations.ts';
import { classOf, outsideClass } from './bindings.ts';

function identifier(node: Node, at: At): Route {
  // A class's body runs from the top, so a name that it has not bound yet is an outer one.
  const isOwn =
    !classOf.has(at.scope) || at.scope.bindings.get(node.name)?.some(({ range }) => range.end <= node.start);
  return mention(at, node, named(node.name, (isOwn ? at : outsideClass(at)).scope), 'value');
}

function call(node: Node, at: At): Route {
  const [target, list] = [field(node, 'function'), field(node, 'arguments')];
  const name = textOf(field(target, 'attribute') ?? (target?.type === 'identifier' ? target : undefined), at);
  const given = list?.type === 'argument_list' ? partsOf(list) : [list as Node];
  const isCounted =
    !given.some(({ type }) => type.endsWith('splat')) &&
    !(given[0]?.name === 'self' && target?.type === 'attribute');
  const callee = walk(target, at);
  const keys = given.map((one) => (one.type === 'keyword_argument' ? field(one, 'name') : undefined));
  const argumentNames = keys.flatMap((key) => key?.name ?? []);
  if (name)
    mark(at, callee, { role: 'call', argumentCount: isCounted ? given.length : undefined, argumentNames });
  if (
    target?.type === 'identifier' &&
    (/^(eval|exec|globals|locals)$/.test(name) || (name === 'vars' && given.length === 0))
  )
    at.unit.evaluates = node.start;

  const values = given.map((argument, index) => {
    const key = keys[index];
    if (key)
      mention(at, key, { op: 'keyword', of: callee, name: key.name }, 'value', {
        keyword: true,
        property: true,
      });
    const value = key ? field(argument, 'value') : argument;
    const isType = name === 'TypeVar' ? index > 0 : index === 0 && /^(cast|ForwardRef)$/.test(name);
    return isType ? walkAnnotation(value, at) : walk(value, at);
  });
  const [first = UNKNOWN] = values;
  if (/^([gs]etattr|hasattr|vars|asdict)$/.test(name) && given[1]?.type !== 'string')
    at.unit.escapes.push({ route: first, start: node.start });
  if (name === 'import_module' || name === '__import__') {
    return importing(at, /^['"](\w[\w.]*)['"]$/.exec(textOf(given[0], at))?.[1] ?? '*');
  }
  if (name === 'super' && at.self) return step('base', step('instance', at.self));
  return name === 'cast' ? first : step('call', callee);
}

function string(node: Node, at: At): Route {
  const content = childOf(node, 'string_content');
  const [text, start] = [textOf(content, at), content?.start ?? 0];
  mentionQuoted(at, text, start);
  // As in `mock.patch('shop.cart.total')`.
  const path = /^[a-z_]\w*(\.\w+)*[.:](\w+(\.\w+)?)$/.exec(text.length < 200 ? text : '');
  if (path) mentionUnparsed(at, text.slice(text.search(/[.:]/)), start + text.search(/[.:]/));
  for (const { 0: line, index } of text.includes('>>>') ? text.matchAll(/^[ \t]*(>>>|\.\.\.) .*/gm) : [])
    mentionUnparsed(at, line, start + index);
  walkAll(
    node.children.filter(({ type }) => type === 'interpolation'),
    at,
  );
  return FOREIGN;
}

const foreign = (node: Node, at: At): Route => {
  walkAll(node.children, at);
  return FOREIGN;
};

export const pythonExpressions: GrammarRules = {
  identifier,
  call,
  string,
  integer: foreign,
  dictionary: foreign,
  set: foreign,
  await: (node, at) => step('await', walk(partsOf(node)[0], at)),
  parenthesized_expression: (node, at) => walk(partsOf(node)[0], at),
  attribute(node, at) {
    const receiver = mark(at, walk(field(node, 'object'), at), { qualifier: true });
    const name = field(node, 'attribute') as Node;
    if (name.name === '__dict__') at.unit.escapes.push({ route: receiver, start: node.start });
    return mention(at, name, memberOf(receiver, name.name), 'value', { property: true });
  },
  subscript(node, at) {
    const head = textOf(field(node, 'value'), at);
    if (
      /^(\w+\.)?(Optional|Union|List|Dict|Tuple|Set|Type|Callable|Iterable|Sequence|Mapping|list|dict|tuple|type)$/.test(
        head,
      )
    ) {
      walkAnnotation(node, at);
      return UNKNOWN;
    }
    const [value = UNKNOWN] = partsOf(node).map((part) => walk(part, at));
    if (head !== 'sys.modules') return childOf(node, 'slice') ? value : step('element', value);
    const route = moduleAt(at.unit.path, textOf(node, at).includes('__name__') ? '' : '*');
    at.unit.escapes.push({ route, start: node.start });
    return route;
  },
};
