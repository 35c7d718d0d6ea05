import { posix } from 'node:path';
import { git } from '@kerf/sandbox/git';
import { kindOf } from '../../files/languages.ts';
import { stemOf } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import { unitsMentioning } from '../../resolve/targets.ts';
import { parseUnit } from '../../syntax/parse-unit.ts';
import type { Unit } from '../../syntax/unit.ts';
import { wordPattern } from '../../word-pattern.ts';
import type { BrokenImport } from './broken-imports.ts';

/** How many of a file's commits are searched for an export that it has lost. */
const MAX_COMMITS = 20;

export type Whereabouts = { movedTo: string } | { renamedTo: string } | { doubt: string };

/** Finds where an export was moved or renamed to. A similar name alone is not evidence. */
export async function locateExport(view: View, broken: BrokenImport): Promise<Whereabouts> {
  const { unit, specifier, name = '', file } = broken;
  const isCandidate = (path: string): boolean =>
    path !== unit.path && (kindOf(path) !== 'test' || kindOf(unit.path) === 'test');
  if (!file) {
    const bare = (path: string): string => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, '');
    // Any folder may have an index.
    const files = bare(specifier) === 'index' ? [] : (await view.tree()).withStem(stemOf(specifier));
    const candidates = files.filter((path) => bare(path) === bare(specifier) && isCandidate(path));
    return onlyOne(candidates, `${specifier} is gone`);
  }

  const lacks = `${file} does not export ${name}`;
  const now = await view.unit(file);
  if (!now || name === 'default') return { doubt: lacks };
  if (now.declarations.some((own) => own.name === name && !own.local && !own.owner))
    return { doubt: `${lacks}, though it defines it` };
  const past = await lastWith(view, now, name);
  const code = past && codeOf(past.unit, name);
  const renamed = [...now.exports.bindings.keys()].filter(
    (other) => past && !past.unit.exports.bindings.has(other) && codeOf(now, other) === code,
  );
  if (renamed.length === 1) return { renamedTo: renamed[0] as string };

  const candidates: string[] = [];
  for (const other of await unitsMentioning(view, name, unit.family)) {
    const own = codeOf(other, name);
    if (own === undefined || !other.exports.bindings.has(name) || !isCandidate(other.path)) continue;
    // A symbol that was already there with different code only shares the name.
    const before = past && own !== code ? await unitAt(view, other, past.commit) : undefined;
    if (!before || codeOf(before, name) === undefined) candidates.push(other.path);
  }
  return onlyOne(candidates, lacks);
}

function onlyOne(candidates: string[], fault: string): Whereabouts {
  if (candidates.length === 1) return { movedTo: candidates[0] as string };
  const choice =
    candidates.length > 0 ? `it could be any of ${candidates.join(', ')}` : 'nothing shows where it went';
  return { doubt: `${fault}, and ${choice}` };
}

/** A top-level symbol's code, without its name and its layout. */
function codeOf({ declarations, text }: Unit, name: string): string | undefined {
  const parts = declarations
    .filter((one) => one.name === name && !one.local && !one.owner)
    .map(({ range }) => text.slice(range.start, range.end));
  return parts.length > 0 ? parts.join().replace(wordPattern(name), '').replace(/\s+/g, ' ') : undefined;
}

/** The latest committed form of a file that defines the name. */
async function lastWith(
  view: View,
  now: Unit,
  name: string,
): Promise<{ unit: Unit; commit: string } | undefined> {
  const log = await ask(view, ['log', `--max-count=${MAX_COMMITS}`, '--format=%H', '--', now.path]);
  // The state just before each commit, since other files have gone on changing between this file's commits.
  const parents = log?.match(/\w+/g)?.map((id) => `${id}^`);
  for (const commit of parents ? ['HEAD', ...parents] : []) {
    const unit = await unitAt(view, now, commit);
    if (unit && codeOf(unit, name) !== undefined) return { unit, commit };
  }
  return undefined;
}

async function unitAt(view: View, { path, family }: Unit, commit: string): Promise<Unit | undefined> {
  const text = await ask(view, ['show', `${commit}:./${path}`]);
  return text === undefined ? undefined : parseUnit(path, text, family);
}

async function ask({ memory, options }: View, args: string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await git(memory.workspace, args, { signal: options.signal });
  return exitCode === 0 ? stdout : undefined;
}
