import { familyOf, isCode } from '../files/languages.ts';
import { isInPackage } from '../modules/resolve-import.ts';
import { ANY, WHOLE_EXPORT } from '../syntax/route.ts';
import { anyOf, bestOf, type Meaning, type ModuleMeaning, NOT_FOUND, NOT_OURS } from './meaning.ts';
import type { Resolver } from './resolver.ts';
import { findIn } from './scopes.ts';

/** A file with none of these, and without the name, can't export it and need not be parsed. */
export const PASSES_ON: RegExp =
  /\b(export|import)\s*(type\s*)?[*=]|\bmodule\.exports\b|::\s*\*|[{,]\s*\*\s*[,}]/;
const UNREADABLE: Meaning = { is: 'unknown', imported: 'member' };

export function exportOf(
  resolver: Resolver,
  module: ModuleMeaning,
  name: string,
  space: number = ANY,
): Promise<Meaning> {
  const { view } = resolver;
  const { from, specifier } = module;
  const family = familyOf(from);
  const isPackage = family === 'go' || family === 'java';
  const key = `${isPackage ? `${from} ${specifier}` : module.files} exports ${name} ${space}`;
  return resolver.guarded(key, async () => {
    const files =
      family === 'java' ? ((await view.resolve(from, specifier, [name])) as string[]) : module.files;
    const sources = await view.sources(files);
    const meanings: Meaning[] = sources.length < files.length ? [UNREADABLE] : [];
    for (const { path, text, obstacle } of sources) {
      const spelled = name !== WHOLE_EXPORT && text.includes(name);
      if (!obstacle && familyOf(path) && !spelled && (isPackage || !PASSES_ON.test(text))) continue;
      const unit = await view.unit(path);
      if (!unit) meanings.push(isCode(path) ? UNREADABLE : NOT_OURS);
      else if (
        !isPackage ||
        isInPackage(from, specifier, (await view.unit(from))?.packageName, unit.packageName)
      ) {
        const found = await findIn(resolver, unit.exports, name, space);
        meanings.push(found.is === 'missing' && unit.errors.length > 0 ? UNREADABLE : found);
      }
    }
    if (!isPackage) return anyOf(meanings);
    const found = bestOf(meanings);
    return found.is === 'missing' && family === 'java' && specifier !== '.' ? NOT_OURS : found;
  });
}

/** In Python, a package's modules are among its members. */
export async function submoduleOf(
  { view }: Resolver,
  { from, specifier }: ModuleMeaning,
  name: string,
): Promise<Meaning> {
  if (specifier === '') return NOT_FOUND;
  const inner = specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`;
  const files = await view.resolve(from, inner, []);
  return typeof files === 'string' ? NOT_FOUND : { is: 'module', from, specifier: inner, files };
}
