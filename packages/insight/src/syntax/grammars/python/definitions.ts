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
import { declared, memberOf, moduleAt, step, UNKNOWN } from '../../route.ts';
import type { Arity, Declaration, Parameter } from '../../unit.ts';
import { childOf, field, fields, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walk, walkAll } from '../walk.ts';
import { walkAnnotation } from './annotations.ts';
import { classOf, outsideClass, standing } from './bindings.ts';

const PLAIN_DECORATOR =
  /^(property|cached_property|setter|getter|deleter|staticmethod|classmethod|abstractmethod|dataclass|overload|override|final|wraps|contextmanager|asynccontextmanager|lru_cache|cache|total_ordering|runtime_checkable)$/;
/** Bases that bring no member of their own. */
const EMPTY_BASE = /^(\w+\.)?(object|ABC|Generic|Protocol)\b/;
/** Any other base, or a metaclass, may keep a list of its classes, as Django's models do. */
const INERT_BASE = /^(\w+\.)?(object|ABC|Generic|Protocol|\w*(Error|Exception|Enum)|NamedTuple|TypedDict)\b/;

function definition(whole: Node, at: At): void {
  const node = field(whole, 'definition') ?? whole;
  const written = partsOf(whole).filter(({ type }) => type === 'decorator');
  const decorators = written.map((one) => /(\w+)\s*(\(|#|$)/.exec(textOf(one, at))?.[1] ?? '');
  const name = field(node, 'name') as Node;
  const isProperty = decorators.some((one) => /property$|^[sg]etter$|^deleter$/.test(one));
  const kind =
    node.type === 'class_definition'
      ? 'class'
      : isProperty
        ? 'field'
        : classOf.has(at.scope)
          ? 'method'
          : 'function';
  const declaration = declare(at, name, kind, { ...standing(name.name, at), range: spanOf(whole) });
  const isPlain = decorators.every((one) => PLAIN_DECORATOR.test(one));
  if (!isPlain) declaration.pinned = 'a decorator may use its name';
  if (
    /^(test|Test|pytest_|(setup|teardown)(_|$)|setUp|tearDown)/.test(name.name) &&
    /test/i.test(at.unit.path) &&
    !at.local
  ) {
    declaration.pinned = 'the test runner finds it by its name';
  }
  walkAll(written, inside(at, declaration));
  if (kind === 'class') walkClass(node, inside(at, declaration), declaration);
  else walkFunction(node, inside(at, declaration), declaration, decorators);
  if (isProperty) Object.assign(declaration, { value: declaration.returns, arity: undefined });
  if (!isPlain) Object.assign(declaration, { arity: undefined, returns: undefined });
}

function walkClass(node: Node, at: At, declaration: Declaration): void {
  const members = newScope(outsideClass(at).scope);
  classOf.set(members, declaration);
  Object.assign(declaration, { members, bases: [] });
  for (const base of partsOf(field(node, 'superclasses'))) {
    const route =
      base.type === 'keyword_argument' ? walk(field(base, 'value'), at) : walkAnnotation(base, at);
    if (base.type !== 'keyword_argument' && !EMPTY_BASE.test(textOf(base, at)))
      declaration.bases?.push(route);
    if (!INERT_BASE.test(textOf(base, at))) declaration.effects = true;
    if (/^(\w+\.)?Protocol\b/.test(textOf(base, at))) declaration.kind = 'interface';
  }
  walk(field(node, 'type_parameters'), at);
  walk(field(node, 'body'), { ...at, scope: members, home: members, self: undefined });
  const [initializer, ...overloads] = members.bindings.get('__init__') ?? [];
  if (overloads.length === 0) declaration.arity = initializer?.arity;
}

function walkFunction(node: Node, outer: At, declaration?: Declaration, decorators: string[] = []): void {
  const owner = declaration && !decorators.includes('staticmethod') ? classOf.get(outer.scope) : undefined;
  const scope = newScope(outsideClass(outer).scope);
  const at = { ...outer, scope, home: scope, local: true, self: owner ? declared(owner) : outer.self };
  const onClass =
    decorators.includes('classmethod') || /^__(new|init_subclass)__$/.test(declaration?.name ?? '');
  const receiver = owner && (onClass ? declared(owner) : step('instance', declared(owner)));
  // Tests are given fixtures by the names of their parameters.
  const pinned = declaration?.name === '__init__' ? undefined : declaration?.pinned;
  const parameters = parametersOf(node);
  const [first] = parameters;
  const self = receiver && first && !isRest(first) ? first : undefined;
  const keywords: Declaration[] = [];
  for (const parameter of parameters) {
    const type = walkAnnotation(field(parameter.node, 'type'), outer);
    walk(field(parameter.node, 'value'), outer);
    const value = parameter === self ? receiver : isRest(parameter) ? UNKNOWN : type;
    const own = declare(at, parameter, 'parameter', { value, pinned });
    if (parameter.takes === 'keyword' || parameter.takes === 'either') keywords.push(own);
  }
  const arity = arityOf(parameters.filter((parameter) => parameter !== self));
  walk(field(node, 'type_parameters'), outer);
  const returned = walkAnnotation(field(node, 'return_type'), outer);
  const returns = node.children[0]?.type === 'async' ? step('promise', returned) : returned;
  if (declaration) Object.assign(declaration, { arity, returns, keywords });
  walk(field(node, 'body'), at);
}

export const pythonDefinitions: GrammarRules = {
  decorated_definition: definition,
  class_definition: definition,
  function_definition: definition,
  lambda: (node, at) => walkFunction(node, at),
  type: walkAnnotation,
};

const RESTS: Record<string, Parameter['takes']> = {
  list_splat_pattern: 'other positions',
  dictionary_splat_pattern: 'other keywords',
};

function parametersOf(definition: Node): (Parameter & Name & { node: Node })[] {
  const nodes = partsOf(field(definition, 'parameters'));
  let takes: Parameter['takes'] = nodes.some(({ type }) => type === 'positional_separator')
    ? 'position'
    : 'either';
  return nodes.flatMap((node) => {
    const inner = node.type.includes('parameter') ? (partsOf(node)[0] as Node) : node;
    const rest = RESTS[inner.type];
    if (node.type === 'positional_separator') takes = 'either';
    if (node.type === 'keyword_separator' || rest) takes = 'keyword';
    if (node.type.endsWith('separator')) return [];
    const { name, start } = rest ? (partsOf(inner)[0] as Node) : inner;
    return { node, name, start, takes: rest ?? takes, required: !rest && !field(node, 'value') };
  });
}

function isRest({ takes }: Parameter): boolean {
  return takes === 'other positions' || takes === 'other keywords';
}

function arityOf(parameters: readonly Parameter[]): Arity {
  return {
    least: parameters.filter(({ required }) => required).length,
    most: parameters.some(isRest) ? Infinity : parameters.length,
    parameters: parameters.map(({ name, takes, required }) => ({ name, takes, required })),
  };
}

const dotted = (node: Node | undefined, at: At): string => textOf(node, at).replace(/[\s\\]/g, '');

export const pythonImports: GrammarRules = {
  future_import_statement() {},
  import_statement(node, at) {
    for (const item of fields(node, 'name')) {
      const [path, alias] = [field(item, 'name') ?? item, field(item, 'alias')];
      const [module, first] = [importing(at, dotted(path, at)), partsOf(path)[0] as Node];
      const details = { renames: true, range: spanOf(item), statement: spanOf(node) };
      declareAlias(at, alias ?? first, alias ? module : moduleAt(at.unit.path, first.name), details);
    }
  },
  import_from_statement(node, at) {
    const specifier = dotted(field(node, 'module_name'), at);
    const names: string[] = [];
    const module = importing(at, specifier, names);
    if (childOf(node, 'wildcard_import')) at.scope.wildcards.push(module);
    for (const item of fields(node, 'name')) {
      const [name, alias] = [partsOf(field(item, 'name') ?? item)[0] as Node, field(item, 'alias')];
      names.push(name.name);
      // It may be a module of that package.
      importing(at, specifier.endsWith('.') ? specifier + name.name : `${specifier}.${name.name}`);
      const route = mention(at, name, memberOf(module, name.name), 'import');
      // `import total as total` is how a stub passes a name on.
      const renames = alias !== undefined && alias.name !== name.name;
      if (alias && !renames) mention(at, alias, route, 'import');
      declareAlias(at, alias ?? name, route, { renames, range: spanOf(item), statement: spanOf(node) });
    }
  },
  if_statement(node, at) {
    const first = at.unit.imports.length;
    walkAll(node.children, at);
    if (!/^(\w+\.)?TYPE_CHECKING$/.test(textOf(field(node, 'condition'), at)) || field(node, 'alternative'))
      return;
    for (const request of at.unit.imports.slice(first)) request.typeOnly = true;
  },
};
