import { posix } from 'node:path';
import type { Files, ResolveImport } from './module-system.ts';

/** A public class is in the file of its name. These are candidates: each file says which package it is in. */
export function javaModules({ tree }: Files): ResolveImport {
  return async (from, specifier, names) => {
    const beside = specifier === '.' ? tree.filesIn(posix.dirname(from)) : [];
    return [...new Set([...beside, ...names.flatMap(tree.withStem)])].filter((path) =>
      path.endsWith('.java'),
    );
  };
}
