import { posix } from 'node:path';
import type { Source } from '../../files/disk.ts';
import { kindOf } from '../../files/file-kind.ts';
import { familyOf, isTemplate } from '../../files/languages.ts';
import { stemOf } from '../../files/tree.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import type { TargetSymbol } from '../../resolve/targets.ts';
import type { Unit } from '../../syntax/unit.ts';
import { escapeRegExp } from '../../word-pattern.ts';

/** In a template a chain starts with a dot or a `$`, which tells it from a literal such as `[]T{{a.b}}`. */
const GO_ACTION = String.raw`\{\{(?:[^}\n]{0,200}[\s(|])?(?:\$\w*)?(?:\.\w+)*\.`;

/** Configuration files name symbols by their module, and templates name members, where no compiler checks them. */
export async function outsideDoubts(view: View, target: TargetSymbol): Promise<string[]> {
  const own = (await view.unit(target.declarations[0].path)) as Unit;
  const doubts: string[] = [];
  for (const source of await view.mentioning(target.name)) {
    const before = target.isMember ? inTemplate(source, own) : inSettings(source, own);
    const offset = before ? source.text.search(`(?<=${before})${escapeRegExp(target.name)}(?![\\w$])`) : -1;
    if (offset >= 0)
      doubts.push(`${placeName(source, offset)} may name it, and is not code that can be followed`);
  }
  return doubts;
}

/** What stands before a member that a template uses. Go's templates are often in its own strings. */
function inTemplate({ path }: Source, { family }: Unit): string | undefined {
  if (family === 'go') return kindOf(path) === 'docs' ? undefined : GO_ACTION;
  return isTemplate(path) ? '(?:\\{[{%]|<%|[$#*]\\{)[^}\\n]{0,200}(?<![\\w$])' : undefined;
}

/** What stands before the name in `shop.cli:run`, `src/resize.handler` or `com.shop.Main`. */
function inSettings({ path }: Source, own: Unit): string | undefined {
  const isCode = familyOf(path) !== undefined;
  if (isCode ? own.family === 'python' : kindOf(path) === 'docs') return undefined;
  const stem = stemOf(own.path);
  const module = escapeRegExp(stem === '__init__' ? posix.basename(posix.dirname(own.path)) : stem);
  if (own.family === 'python') return `\\b${module}[:.]`;
  if (own.family === 'script') return `(?:/|[Hh]andler\\W{1,4})${module}[.#]`;
  if (own.family !== 'java' || !own.packageName) return undefined;
  // Android's manifest leaves the package out.
  return isCode
    ? `"${escapeRegExp(own.packageName)}\\.`
    : `(?:\\b${escapeRegExp(own.packageName)}|name=")\\.`;
}
