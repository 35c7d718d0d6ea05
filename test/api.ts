// Fingerprints what each package exports. Run by itself, it records that as the last release.
import { hash } from 'node:crypto';
import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript-service';
import { PACKAGES } from './packages.ts';

export interface PackageApi {
  version: string;
  dependencies: string[];
  /** A hash for each export, each type that one refers to, and each member of an interface. */
  declarations: Record<string, string>;
}
export type Api = Record<string, PackageApi>;

export const RELEASED_API: string = join(import.meta.dirname, 'fixtures/released-api.json');

/** Reads the built declarations. */
export function readApi(packages: typeof PACKAGES = PACKAGES): Api {
  const published = packages.filter(({ manifest }) => !manifest.private);
  const entriesOf = ({ directory, manifest }: (typeof PACKAGES)[number]): [string, string][] =>
    Object.entries(manifest.exports ?? {}).flatMap(([entry, { types }]) =>
      types ? [[join(manifest.name, entry), join(directory, types)]] : [],
    );
  const files = published.flatMap(({ directory }) => globSync(join(directory, 'dist/**/*.d.ts')));
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    types: [],
    noLib: true,
    noResolve: true,
  });
  return Object.fromEntries(
    published.map((found) => {
      const { name, version, dependencies, peerDependencies } = found.manifest;
      const below = Object.keys({ ...dependencies, ...peerDependencies }).filter((other) =>
        other.startsWith('@kerf/'),
      );
      const declarations = fingerprint(program, join(found.directory, 'dist'), entriesOf(found));
      return [name, { version, dependencies: below, declarations }];
    }),
  );
}

function fingerprint(program: ts.Program, dist: string, entries: [string, string][]): Record<string, string> {
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  // The bundler numbers names that clash, and the numbers move.
  const print = (node: ts.Node): string =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\$\d+\b|^export /g, '');
  const targetOf = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const texts: [key: string, text: string][] = [];
  const reached = new Set<ts.Declaration>();

  function reach(symbol: ts.Symbol): void {
    for (const node of targetOf(symbol).declarations ?? []) {
      const isTopLevel = ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
      if (isTopLevel && node.getSourceFile().fileName.startsWith(dist)) reached.add(node);
    }
  }
  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  }

  for (const [specifier, file] of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
    for (const symbol of module ? checker.getExportsOfModule(module) : []) {
      texts.push([`${specifier} ${symbol.name}`, targetOf(symbol).name.replace(/\$\d+$/, '')]);
      reach(symbol);
    }
  }
  for (const node of reached) {
    const name = print(ts.getNameOfDeclaration(node) as ts.Node);
    if (ts.isInterfaceDeclaration(node)) {
      texts.push([name, [...(node.typeParameters ?? []), ...(node.heritageClauses ?? [])].map(print).join()]);
      for (const member of node.members) {
        const key = `${name}.${member.name ? print(member.name) : '()'}${member.questionToken ? '?' : ''}`;
        texts.push([key, print(member)]);
      }
    } else texts.push([name, print(node)]);
    visit(node);
  }
  const grouped = Map.groupBy(texts.sort(), ([key]) => key);
  return Object.fromEntries([...grouped].map(([key, all]) => [key, hash('sha256', all.join()).slice(0, 8)]));
}

/** What a release with these changesets would break. `changesets` are the files' texts. */
export function unsafeChanges(released: Api, current: Api, changesets: readonly string[]): string[] {
  const bumps = changesets.flatMap((text) => [
    ...(text.split(/^---\s*$/m, 2)[1] ?? text).matchAll(/^["']?(@kerf\/[\w-]+)["']?: *(major|minor|patch)/gm),
  ]);
  const bumpsOf = (name: string): unknown[] =>
    bumps.filter((bump) => bump[1] === name).map((bump) => bump[2]);
  /** The bumps that take a package out of the range `^version`. */
  const breakingBumps = (name: string): string[] =>
    released[name]?.version.startsWith('0.') ? ['minor', 'major'] : ['major'];
  const leavesRange = (name: string): boolean =>
    breakingBumps(name).some((bump) => bumpsOf(name).includes(bump));

  return Object.entries(current).flatMap(([name, { version, dependencies, declarations: now }]) => {
    if (!released[name]) return [];
    const { version: last, declarations: before } = released[name];
    if (version !== last)
      return `${name} is at ${version}, and its record at ${last}. Use \`pnpm version-packages\`.`;
    const added = Object.keys(now).filter((key) => !(key in before));
    const breaks = [
      ...Object.keys(before).flatMap((key) =>
        now[key] === before[key] ? [] : `${key} ${key in now ? 'changed' : 'is gone'}`,
      ),
      // Whoever implements an interface would lack its new member.
      ...added
        .filter((key) => (/^(\w+)\..*[^?]$/.exec(key)?.[1] ?? '') in before)
        .map((key) => `${key} is required`),
      // A package's types hold those of its dependencies, and values pass between them.
      ...dependencies
        .filter((other) => released[other] && leavesRange(other))
        .map((other) => `${other} breaks`),
    ];
    if (breaks.length > 0 && !leavesRange(name))
      return `${name} needs a ${breakingBumps(name)[0]} changeset: ${breaks.join(', ')}.`;
    // Otherwise a dependant could be released against a version that lacks the addition.
    if (added.length > 0 && bumpsOf(name).length === 0)
      return `${name} needs a changeset: ${added.join(', ')} added.`;
    return [];
  });
}

if (import.meta.main) writeFileSync(RELEASED_API, `${JSON.stringify(readApi(), null, 2)}\n`);
