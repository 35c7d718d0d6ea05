import { type At, declareAlias, importing, mention } from '../../build-unit.ts';
import { memberOf, moduleAt } from '../../route.ts';
import { childOf, field, fields, type Node, partsOf, spanOf } from '../syntax-tree.ts';
import { type GrammarRules, textOf, walkAll } from '../walk.ts';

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
