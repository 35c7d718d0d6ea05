import { posix } from 'node:path';
import { filesContaining } from '@kerf/sandbox/files';
import { readTexts } from '../server/documents.ts';
import type { Session } from '../server/server.ts';
import type { TextChange } from '../types.ts';
import type { NewError } from './new-errors.ts';

/** As pyright says it, and ty. */
const UNRESOLVED_IMPORT = /(?:Import "|imported module `)(\w+)["`.]/;

/**
 * Leaves out the unresolved imports of a package that the project has, but not where the server looks: one that it
 * imported before the changes, one that a manifest names, or pytest, which may run from an environment of its own.
 */
export async function withoutKnownPackages(
  session: Session,
  changes: readonly TextChange[],
  errors: readonly NewError[],
): Promise<NewError[]> {
  const { workspace, language } = session;
  const own = new Set(session.files().flatMap((path) => path.split(/[/.]/)));
  const before = new Map(changes.map(({ path, before }) => [path, before]));

  async function isKnown(name: string): Promise<boolean> {
    const imports = new RegExp(`^\\s*(import|from) ${name}\\b`, 'm');
    const required = new RegExp(`(^|["'])${name.replaceAll('_', '[-_]')}(?![\\w-])`, 'im');
    const holders = await filesContaining(workspace, [name, name.replaceAll('_', '-')]);
    const read = holders.filter((path) => path.endsWith('.py') || isManifest(path));
    return [...(await readTexts(workspace, read)), ...before].some(([path, text]) =>
      isManifest(path)
        ? required.test(text ?? '')
        : imports.test((before.has(path) ? before.get(path) : text) ?? ''),
    );
  }
  const isManifest = (path: string): boolean => language.manifests?.test(posix.basename(path)) === true;

  const kept: NewError[] = [];
  for (const error of errors) {
    const name = error.isInNewLine ? UNRESOLVED_IMPORT.exec(error.message)?.[1] : undefined;
    if (!name || own.has(name) || !(name === 'pytest' || (await isKnown(name)))) kept.push(error);
  }
  return kept;
}
