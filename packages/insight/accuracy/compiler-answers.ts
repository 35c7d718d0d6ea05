import { join, relative } from 'node:path';
import ts from 'typescript-service';
import { languageService } from './language-service.ts';
import { offsetsOf, type Sample } from './trial.ts';

export interface Declared extends Sample {
  group: 'exports' | 'members' | 'others';
  offset: number;
}

/** A place is `path:line`, once for each time that the name stands on the line. */
export interface Compiler {
  declarations(): Declared[];
  renamePlaces(declared: Declared): string[];
  /** The files that import each file. */
  importers(): Map<string, Set<string>>;
  /** Each as `path:line code`, with its message. */
  errors(): [string, string][];
}

export function compilerFor(root: string, files: readonly string[]): Compiler {
  const service = languageService(root, files);
  const program = service.getProgram() as ts.Program;
  const sources = files.flatMap((path) => program.getSourceFile(join(root, path)) ?? []);
  const pathOf = ({ fileName }: ts.SourceFile): string => relative(root, fileName);
  const lineOf = (file: ts.SourceFile, offset: number): number =>
    file.getLineAndCharacterOfPosition(offset).line + 1;
  const eachNode = (visit: (node: ts.Node, file: ts.SourceFile) => void): void => {
    for (const file of sources) {
      const descend = (node: ts.Node): void => {
        visit(node, file);
        node.forEachChild(descend);
      };
      descend(file);
    }
  };
  const checker = program.getTypeChecker();
  return {
    declarations() {
      const found: Declared[] = [];
      eachNode((node, file) => {
        const [group, { name }] = [groupOf(node), node as ts.NamedDeclaration];
        if (!group || !name || !ts.isMemberName(name) || name.text === 'this') return;
        const offset = name.getStart(file);
        const before = file.text.slice(file.text.lastIndexOf('\n', offset) + 1, offset);
        const occurrence = offsetsOf(name.text, before).length;
        found.push({
          group,
          name: name.text,
          path: pathOf(file),
          line: lineOf(file, offset),
          offset,
          occurrence,
        });
      });
      return found;
    },
    renamePlaces({ path, offset }) {
      const options = { providePrefixAndSuffixTextForRename: false };
      const locations = service.findRenameLocations(join(root, path), offset, false, false, options) ?? [];
      return locations.map(({ fileName, textSpan }) => {
        const file = program.getSourceFile(fileName) as ts.SourceFile;
        return `${pathOf(file)}:${lineOf(file, textSpan.start)}`;
      });
    },
    importers() {
      const importers = new Map(files.map((path) => [path, new Set<string>()]));
      eachNode((node, file) => {
        if (!ts.isStringLiteralLike(node) || !isSpecifier(node)) return;
        const imported = checker.getSymbolAtLocation(node)?.declarations?.find(ts.isSourceFile);
        if (imported) importers.get(pathOf(imported))?.add(pathOf(file));
      });
      return importers;
    },
    errors: () =>
      sources.flatMap((file) =>
        [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
          ({ start = 0, code, messageText }): [string, string] => [
            `${pathOf(file)}:${lineOf(file, start)} TS${code}`,
            ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 300),
          ],
        ),
      ),
  };
}

function isSpecifier({ parent }: ts.Node): boolean {
  if (ts.isCallExpression(parent)) return /^(import|require)$/.test(parent.expression.getText());
  return (
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    ts.isExternalModuleReference(parent) ||
    ts.isModuleDeclaration(parent) ||
    ts.isImportTypeNode(parent.parent)
  );
}

function groupOf(node: ts.Node): Declared['group'] | undefined {
  if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node) || ts.isEnumMember(node))
    return 'members';
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node) || ts.isAccessor(node)) return 'members';
  if (ts.isParameter(node) || ts.isBindingElement(node) || ts.isTypeParameterDeclaration(node))
    return 'others';
  const isStatement =
    ts.isVariableDeclaration(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node);
  if (!isStatement) return undefined;
  return ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export ? 'exports' : 'others';
}
