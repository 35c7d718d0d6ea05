import { type Family, familyOf } from '../files/languages.ts';
import { memoize } from '../memoize.ts';
import { goModules } from './go-modules.ts';
import { javaModules } from './java-modules.ts';
import type { Files, ResolveImport } from './module-system.ts';
import { pythonModules } from './python-modules.ts';
import { rustModules } from './rust-modules.ts';
import { scriptModules } from './script-modules.ts';

const SYSTEMS: Record<Family, (files: Files) => ResolveImport> = {
  script: scriptModules,
  python: pythonModules,
  go: goModules,
  rust: rustModules,
  java: javaModules,
};

export function importResolver(files: Files): ResolveImport {
  const systemOf = memoize((family: Family) => SYSTEMS[family](files));
  return (from, specifier, names) => {
    if (specifier === '' || specifier === '*') return Promise.resolve(specifier === '' ? [from] : 'unknown');
    return systemOf(familyOf(from) ?? 'script')(from, specifier, names);
  };
}

/** Whether a Go or Java file in the package `found` is one that an import from the package `own` means. */
export function isInPackage(
  from: string,
  specifier: string,
  own: string | undefined,
  found: string | undefined,
): boolean {
  if (found === undefined || specifier === '') return true;
  if (specifier === '.') return found === own;
  return familyOf(from) === 'java' ? found === specifier : !found.endsWith('_test');
}
