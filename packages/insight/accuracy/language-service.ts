import { dirname, join } from 'node:path';
import ts from 'typescript-service';

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  jsx: ts.JsxEmit.Preserve,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noEmit: true,
  skipLibCheck: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
};

/** TypeScript's own view of these files, as one program. Each file's imports go by its nearest tsconfig. */
export function languageService(root: string, files: readonly string[]): ts.LanguageService {
  const names = files.map((path) => join(root, path));
  const settings = new Map<string, ts.CompilerOptions>();
  const settingsIn = (folder: string): ts.CompilerOptions => {
    const known = settings.get(folder) ?? { ...OPTIONS, ...aliasesIn(folder) };
    settings.set(folder, known);
    return known;
  };
  const cache = new Map<string, ts.ResolvedModuleWithFailedLookupLocations>();
  return ts.createLanguageService({
    getScriptFileNames: () => names,
    getScriptVersion: () => '1',
    getProjectVersion: () => '1',
    getScriptSnapshot(name) {
      const text = ts.sys.readFile(name);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => root,
    getCompilationSettings: () => OPTIONS,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    fileExists: ts.sys.fileExists,
    readFile: ts.sys.readFile,
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => {
        const key = `${dirname(from)}\0${text}`;
        const found = cache.get(key) ?? ts.resolveModuleName(text, from, settingsIn(dirname(from)), ts.sys);
        cache.set(key, found);
        return found;
      }),
  });
}

function aliasesIn(folder: string): ts.CompilerOptions {
  const path = ts.findConfigFile(folder, ts.sys.fileExists);
  if (!path) return {};
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const { paths, baseUrl, pathsBasePath } =
    ts.getParsedCommandLineOfConfigFile(path, {}, host)?.options ?? {};
  return { paths, baseUrl, pathsBasePath };
}
