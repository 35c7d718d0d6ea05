import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Puts the grammars' wasm and licences beside a build, which spares its users 113 MB of packages. */
export function copyGrammars(buildFolder: string): void {
  const folder = join(buildFolder, 'grammars');
  mkdirSync(folder, { recursive: true });
  for (const language of ['go', 'java', 'python', 'rust']) {
    const name = `tree-sitter-${language}`;
    const source = join(import.meta.dirname, 'node_modules', name);
    copyFileSync(join(source, `${name}.wasm`), join(folder, `${name}.wasm`));
    copyFileSync(join(source, 'LICENSE'), join(folder, `${name}.LICENSE`));
  }
}
