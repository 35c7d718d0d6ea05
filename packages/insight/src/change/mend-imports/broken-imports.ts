import { posix } from 'node:path';
import { inBatches } from '../../files/disk.ts';
import { familyOf } from '../../files/languages.ts';
import { stemOf } from '../../files/tree.ts';
import type { ImportWords } from '../../project/project.ts';
import type { View } from '../../project/view.ts';
import { resolverOf } from '../../resolve/resolver.ts';
import type { Declaration, Unit } from '../../syntax/unit.ts';

export interface BrokenImport {
  unit: Unit;
  alias: Declaration;
  specifier: string;
  /** The name that is asked of the module. Absent when all of it is taken. */
  name?: string;
  /** The file that lacks the name. Absent when the file itself is gone. */
  file?: string;
}

/** Imports in JS, TS and Python that surely fail. With `words`, only those of such a name or file. */
export async function brokenImports(view: View, words?: ImportWords): Promise<BrokenImport[]> {
  const paths = words ? await view.search([...words.script, ...words.python]) : (await view.tree()).files;
  const readable = paths.filter((path) => ['script', 'python'].includes(familyOf(path) ?? ''));
  const broken: BrokenImport[] = [];
  for await (const batch of inBatches(readable, view.options)) {
    const part = view.fork();
    for (const path of batch) {
      const unit = await part.unit(path);
      if (unit?.errors.length === 0) broken.push(...(await brokenIn(part, unit)));
    }
  }
  const isMeant = ({ unit, name, file, specifier }: BrokenImport): boolean =>
    !words || words[unit.family as keyof ImportWords].includes(file ? (name as string) : stemOf(specifier));
  return broken.filter(isMeant);
}

export async function brokenIn(view: View, unit: Unit): Promise<BrokenImport[]> {
  const broken: BrokenImport[] = [];
  for (const alias of unit.aliases) {
    const route = alias.alias;
    const source = route?.op === 'member' ? route.of : route;
    if (!route || source?.op !== 'module' || !alias.statement) continue;
    const found = {
      unit,
      alias,
      specifier: source.specifier,
      ...(route.op === 'member' && { name: route.name }),
    };
    const files = await view.resolve(unit.path, source.specifier, []);
    if (typeof files === 'string') {
      if (await isGone(view, unit, source.specifier)) broken.push(found);
    } else if (files[0] && (await resolverOf(view).follow(route)).is === 'missing') {
      broken.push({ ...found, file: files[0] });
    }
  }
  return broken;
}

/** An ignored or generated file is not in the project's listing, but it still exists. */
async function isGone({ memory }: View, { path, family }: Unit, specifier: string): Promise<boolean> {
  if (family !== 'script' || !/^\.\.?\/[^*?]*$/.test(specifier)) return false;
  const target = posix.join(posix.dirname(path), specifier);
  if (target.startsWith('../')) return false;
  const found = await Promise.all(['', '.js', '.ts'].map((end) => memory.workspace.stat(target + end)));
  return !found.some(Boolean);
}
