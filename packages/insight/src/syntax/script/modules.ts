import type { Node } from 'oxc-parser';
import { type At, bind, declareAlias, importing, mark, mention, type Name } from '../build-unit.ts';
import { declared, memberOf, named } from '../route.ts';
import type { Route, Scope } from '../unit.ts';
import { walkWholeExport } from './common-js.ts';
import { keyName, spanOf } from './patterns.ts';
import { walkVariables } from './statements.ts';
import { qualifiedName } from './types.ts';
import { type NodeOf, type ScriptRules, walk } from './walk.ts';

const nameOf = (node: Node): Name => keyName(node) as Name;

/** A namespace exports to its members, and a file to its importers. */
function exportsAt({ unit, home, within }: At): Scope {
  return (home.parent && within?.kind === 'module' && within.members) || unit.exports;
}

/** Walks a declaration, and exports what it declares. */
function walkExported(node: Node, at: At, statement: Node): void {
  const { declarations } = at.unit;
  const first = declarations.length;
  if (node.type === 'VariableDeclaration') walkVariables(node, at, { exported: true });
  else walk(node, at);
  const exports = exportsAt(at);
  for (const declaration of declarations.slice(first).filter(({ scope }) => scope === at.scope)) {
    bind(exports, declaration);
    declaration.exported = true;
    if (declaration.statement) declaration.statement = spanOf(statement);
    else
      declaration.range = { start: Math.min(statement.start, declaration.range.start), end: statement.end };
    if (exports !== at.unit.exports && at.within)
      Object.assign(declaration, { owner: declared(at.within), isStatic: true });
  }
}

function importDeclaration(node: NodeOf<'ImportDeclaration'>, at: At): void {
  const module = importing(at, node.source.value);
  for (const specifier of node.specifiers) {
    const details = { range: spanOf(specifier), statement: spanOf(node), renames: true };
    let route = module;
    if (specifier.type === 'ImportSpecifier') {
      const imported = nameOf(specifier.imported);
      route = mention(at, imported, memberOf(module, imported.name), 'import');
      details.renames = imported.start !== specifier.local.start;
    } else if (specifier.type === 'ImportDefaultSpecifier') {
      route = memberOf(module, 'default');
      mention(at, specifier.local, named(specifier.local.name, at.scope), 'import');
    }
    declareAlias(at, specifier.local, route, details);
  }
}

function exportNamed(node: NodeOf<'ExportNamedDeclaration'>, at: At): void {
  if (node.declaration) walkExported(node.declaration, at, node);
  const module = node.source && importing(at, node.source.value);
  for (const specifier of node.specifiers) {
    const [local, exported] = [nameOf(specifier.local), nameOf(specifier.exported)];
    const route = mention(
      at,
      local,
      module ? memberOf(module, local.name) : named(local.name, at.scope),
      'export',
    );
    const renames = local.start !== exported.start;
    declareAlias(at, exported, route, {
      scope: exportsAt(at),
      range: spanOf(specifier),
      statement: spanOf(node),
      renames,
    });
  }
}

function exportDefault(node: NodeOf<'ExportDefaultDeclaration'>, at: At): void {
  const { declaration: value } = node;
  const isDeclaration = value.type.endsWith('Declaration') || value.type === 'TSDeclareFunction';
  const id = isDeclaration && 'id' in value ? value.id : null;
  let route: Route;
  if (value.type === 'Identifier') route = mention(at, value, named(value.name, at.scope), 'export');
  else route = walk(value, at);
  if (id) {
    route = named(id.name, at.scope);
    const declaration = at.scope.bindings.get(id.name)?.at(-1);
    if (declaration) declaration.range = spanOf(node);
  }
  const details = { scope: at.unit.exports, renames: true, range: spanOf(node) };
  declareAlias(at, { name: 'default', start: node.start }, route, details);
}

export const moduleRules: ScriptRules = {
  ImportDeclaration: importDeclaration,
  ExportNamedDeclaration: exportNamed,
  ExportDefaultDeclaration: exportDefault,
  ExportAllDeclaration(node, at) {
    const module = importing(at, node.source.value);
    if (node.exported)
      declareAlias(at, nameOf(node.exported), module, { scope: exportsAt(at), renames: true });
    else exportsAt(at).wildcards.push(module);
  },
  TSExportAssignment: (node, at) => walkWholeExport(node.expression, at),
  TSNamespaceExportDeclaration: () => {},
  TSImportEqualsDeclaration({ id, moduleReference: source }, at) {
    const route: Route =
      source.type === 'TSExternalModuleReference'
        ? { ...(importing(at, source.expression.value) as Route & { op: 'module' }), whole: true }
        : mark(at, qualifiedName(source, at), { role: 'import' });
    declareAlias(at, id, route, { renames: true });
  },
};
