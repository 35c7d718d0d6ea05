import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Rolldown, type UserConfig } from 'tsdown';
import { bundledLicences } from '../../bundled-licences.ts';
import { copyGrammars } from '../insight/copy-grammars.ts';
import { fromSource } from './from-source.ts';
import { inlinePdfLibrary } from './inline-pdf-library.ts';
import { lazyLibraries } from './lazy-libraries.ts';

/** Native and wasm packages find files beside themselves, so they stay outside. List each in `dependencies`, here and at the root. */
const EXTERNAL = [
  /^@vscode\/ripgrep/,
  /^oxc-parser/,
  /^web-tree-sitter/,
  // Native parts that Docker's SSH library tries, and does without. They are not installed.
  /^cpu-features$|\.node$/,
];

const dist = join(import.meta.dirname, 'dist');
const page = join(import.meta.dirname, '../ui/dist');

/** What every start loads, with all that it imports, in four files: Node is slow over eighty small ones. Earlier wins. */
const START_UP = Object.entries({
  program: /cli\/src\/(program|exit)\.ts$/,
  settings: /cli\/src\/settings\/prepare\.ts$/,
  tools:
    /usingCtx|(runtime\/src\/assembly\/tools|cli\/src\/interrupts|sandbox-local\/src\/(open-)?local-\w+)\.ts$/,
  turn: /(cli\/src\/run\/run|runtime\/src\/assembly\/(equip|model-backend))\.ts$/,
}).map(([name, test], index) => ({ name, test, priority: 9 - index }));

function copyAssets(): void {
  copyGrammars(dist);
  if (existsSync(page)) cpSync(page, join(dist, 'page'), { recursive: true });
}

/** The entries reach the rest through a loader of their own, which starts it sooner. */
const throughLauncher: Rolldown.Plugin = {
  name: 'kerf-through-launcher',
  resolveId: {
    order: 'pre',
    filter: { id: /^\.\/main\.ts$/ },
    handler(_id, importer) {
      return this.resolve(join(import.meta.dirname, 'launcher/main.ts'), importer);
    },
  },
};

const shared: UserConfig = {
  outDir: dist,
  clean: true,
  fixedExtension: false,
  target: 'node22',
  logLevel: 'warn',
};

export default defineConfig([
  {
    ...shared,
    entry: ['src/kerf.ts', 'src/index.ts'],
    dts: { generator: 'oxc', entry: 'src/index.ts' },
    plugins: [throughLauncher],
  },
  {
    ...shared,
    entry: 'src/main.ts',
    format: 'cjs',
    dts: false,
    // Less text to read and hash at each start, and one byte a character. Names stay, so a stack trace can still be read.
    minify: { compress: false, mangle: false, codegen: { asciiOnly: true } },
    deps: {
      neverBundle: EXTERNAL,
      alwaysBundle: (id) => !EXTERNAL.some((pattern) => pattern.test(id)),
      onlyBundle: false,
    },
    checks: { legacyCjs: false },
    inputOptions: {
      checks: { ineffectiveDynamicImport: false },
      resolve: { mainFields: ['module', 'main'] },
    },
    outputOptions: {
      codeSplitting: { groups: START_UP },
      // A chunk can keep its file name over a rebuild, so its exports must keep their meaning too.
      minifyInternalExports: false,
      // A script that is compiled from a cache can't use `import()`.
      dynamicImportInCjs: false,
      strict: true,
    },
    plugins: [fromSource, inlinePdfLibrary, lazyLibraries, bundledLicences],
    hooks: { 'build:done': copyAssets },
  },
]);
