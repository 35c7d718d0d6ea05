import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { defineConfig, type Rolldown } from 'tsdown';
import { licencesOf } from '../../../bundled-licences.ts';
import { fromSource } from '../from-source.ts';
import { inlinePdfLibrary } from '../inline-pdf-library.ts';

const packages = join(import.meta.dirname, '../..');

/** Each module that needs a file or a package beside it, and the part that takes its place. */
const REPLACED = {
  'runtime/src/doctor/remedies.ts': 'remedies.ts',
  'cli/src/serve/command.ts': 'serve-command.ts',
  'insight/src/syntax/grammars/load-grammar.ts': 'load-grammar.ts',
  'insight/src/syntax/script/load-oxc.ts': 'load-oxc.ts',
  'sandbox-docker/src/index.ts': 'containers.ts',
  'sandbox-k8s/src/index.ts': 'containers.ts',
  'sandbox-local/src/processes/ripgrep.ts': 'ripgrep.ts',
};

// ESM would link every import of Node's before the check of its version could run. So the code is CommonJS inside.
const PRELUDE = `// Kerf in one file, under Apache-2.0: node kerf.mjs --help. It leaves out serve, Docker and Kubernetes.
import { createRequire as createRequireHere } from 'node:module';
const require = createRequireHere(import.meta.url), __filename = require('node:url').fileURLToPath(import.meta.url), __dirname = require('node:path').dirname(__filename);`;

const part = (name: string): string => join(import.meta.dirname, 'parts', name);
const replacements = new Map(
  Object.entries(REPLACED).map(([path, name]) => [join(packages, path), part(name)]),
);

const selfContained: Rolldown.Plugin = {
  name: 'kerf-self-contained',
  resolveId(id) {
    if (id === '@vscode/ripgrep') return part('ripgrep.ts');
    if (id.startsWith('tree-sitter-')) return join(packages, 'insight/node_modules', id);
  },
  load(id) {
    const replacement = replacements.get(id);
    if (replacement) return `export * from ${JSON.stringify(replacement)};`;
    if (!id.endsWith('.wasm')) return;
    const packed = brotliCompressSync(readFileSync(id), { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
    const code = `import { brotliDecompressSync } from 'node:zlib';
export default () => brotliDecompressSync(Buffer.from('${packed.toString('base64')}', 'base64'));`;
    return { code, moduleType: 'js' };
  },
  generateBundle(_options, bundle) {
    const licences = licencesOf(this.getModuleIds()).replaceAll('*/', '* /');
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code += `\n/*\n${licences}\n*/\n`;
  },
};

export default defineConfig({
  entry: '../src/kerf.ts',
  outDir: '../../../dist',
  format: 'cjs',
  outExtensions: () => ({ js: '.mjs' }),
  dts: false,
  target: 'node18',
  logLevel: 'warn',
  minify: { compress: false, mangle: false },
  deps: { alwaysBundle: () => true, onlyBundle: false },
  inputOptions: { checks: { eval: false }, resolve: { mainFields: ['module', 'main'] } },
  outputOptions: { codeSplitting: false, postBanner: PRELUDE },
  plugins: [fromSource, inlinePdfLibrary, selfContained],
});
