import { globSync } from 'node:fs';
import type { UserConfig } from 'tsdown';

/** How a library package is built: each entry that it has becomes ESM with types. */
export function libraryBuild(): UserConfig {
  return {
    entry: globSync(['src/{index,testing}.ts', 'src/entries/*.ts']),
    dts: true,
    fixedExtension: false,
    target: 'node22',
    logLevel: 'warn',
  };
}
