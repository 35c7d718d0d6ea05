import { posix } from 'node:path';
import { filesContaining } from '@kerf/sandbox/files';
import { escapeRegExp } from '@kerf/schema/text';
import type { Session } from '../server/server.ts';
import { passesOn } from './passes-on.ts';

/** The project's own build, at the end of the turn, covers the files past this. */
const MAX_DEPENDENTS = 100;
const MAX_READ = 1000;
const MAX_NAMES = 100;
const NAMES_ITS_FOLDER = /^(index|__init__|mod|lib)$/;
const KEYWORDS = new Set(
  'import export from as type default const let var use pub mod package include'.split(' '),
);

/**
 * The files that a change to these names in these files can break, nearest first: importers that hold a name, other
 * files that hold one, and the other importers. Then come the importers of those that pass the change on.
 */
export async function* dependentsOf(
  session: Session,
  paths: readonly string[],
  changed: readonly string[],
): AsyncGenerator<string[]> {
  const names = changed.filter((name) => !KEYWORDS.has(name)).slice(0, MAX_NAMES);
  if (changed.length === 0) return;
  const from = (paths[0] ?? '').split('/');
  const nearestFirst = (files: string[]): string[] =>
    files
      .map((path) => ({ path, steps: stepsBetween(from, path.split('/')) }))
      .sort((a, b) => a.steps - b.steps)
      .map(({ path }) => path);
  const files = nearestFirst(session.files().filter((path) => !paths.includes(path)));

  /** The nearest files that hold any of the words, with their texts. */
  async function holders(words: readonly string[]): Promise<[string, string][]> {
    // For a small project, starting a search takes longer than reading it all.
    const found =
      files.length > MAX_READ ? new Set(await filesContaining(session.workspace, words)) : undefined;
    const unread = files.filter((path) => found?.has(path) !== false).slice(0, MAX_READ);
    const anyWord = new RegExp(words.map(escapeRegExp).join('|'));
    return (await session.documents.read(unread)).filter(([, text]) => anyWord.test(text));
  }

  async function importersOf(imported: readonly string[]): Promise<string[]> {
    if (imported.length === 0) return [];
    const modules = [...new Set(imported.flatMap((path) => moduleNames(session, path)))];
    const line = new RegExp(
      `(\\b(import|from|require|use|include)\\b|^\\s*(\\w+ )?").*${wholeWords(modules)}`,
      'm',
    );
    const folders = new Set(session.language.sharesFolder ? imported.map(posix.dirname) : []);
    const naming = new Set(
      (await holders(modules)).filter(([, text]) => line.test(text)).map(([path]) => path),
    );
    return files.filter((path) => naming.has(path) || folders.has(posix.dirname(path)));
  }

  const naming = names.length > 0 ? rarestFirst(await holders(names), names) : [];
  const importers = await importersOf(paths);
  const users = naming.filter((path) => importers.includes(path));
  const near = new Set([...users, ...naming, ...importers]);
  yield [...near].slice(0, MAX_DEPENDENTS);
  if (near.size >= MAX_DEPENDENTS) return;
  const word = new RegExp(wholeWords(names));
  const passing = await Promise.all(users.map((path) => passesOn(session, path, word)));
  const far = await importersOf(users.filter((_, index) => passing[index]));
  yield far.filter((path) => !near.has(path)).slice(0, MAX_DEPENDENTS - near.size);
}

function stepsBetween(from: readonly string[], to: readonly string[]): number {
  const shared = from.findIndex((name, index) => name !== to[index]);
  return from.length + to.length - 2 * shared;
}

/** The files that hold a name. A method's own name says more of a file than that of its class, which many hold. */
function rarestFirst(files: readonly [path: string, text: string][], names: readonly string[]): string[] {
  const word = new RegExp(wholeWords(names), 'g');
  const held = files.map(([path, text]) => ({ path, found: [...new Set(text.match(word))] }));
  const holders = Map.groupBy(
    held.flatMap(({ found }) => found),
    (name) => name,
  );
  return held
    .filter(({ found }) => found.length > 0)
    .map(({ path, found }) => ({
      path,
      rarity: Math.min(...found.map((name) => holders.get(name)?.length ?? 0)),
    }))
    .sort((a, b) => a.rarity - b.rarity)
    .map(({ path }) => path);
}

function wholeWords(words: readonly string[]): string {
  return `(?<![\\w$])(${words.map(escapeRegExp).join('|')})(?![\\w$])`;
}

/** What an import of this file would have to spell. */
function moduleNames({ workspace, language }: Session, path: string): string[] {
  const [stem = ''] = posix.basename(path).split('.');
  const folder = posix.basename(posix.dirname(posix.join(workspace.root, path)));
  return (NAMES_ITS_FOLDER.test(stem) || language.sharesFolder ? [stem, folder] : [stem]).filter(Boolean);
}
