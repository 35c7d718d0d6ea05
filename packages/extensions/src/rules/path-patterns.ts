import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import type { Restriction } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import ignore, { type Ignore } from 'ignore';

/** Matching takes time that is exponential in their number, and a repository's rules count before it is trusted. */
const MAX_GLOBSTARS = 4;

/** The folders where the paths in one settings file start. */
export interface Anchors {
  /** The project's folder. The paths that are judged are relative to it, even where the tools work on a copy. */
  directory: string;
  home?: string;
  /** For `path` and `./path`. */
  relative: readonly string[];
  /** For `/path`. */
  rooted: readonly string[];
}

type PathTarget = Required<Pick<Restriction, 'resource' | 'matches'>>;

/**
 * Returns a function that takes the patterns of one list in order. They are in gitignore's syntax, where `!` takes
 * files out of the relative patterns before it.
 */
export function pathPatterns(anchors: Anchors): (written: string) => PathTarget[] {
  const relative = new Map<string, PatternList>();
  const anchored = new Map<string, PatternList>();

  function add(lists: typeof relative, base: string, pattern: string): PathTarget {
    const list = lists.get(base) ?? patternList(base, anchors.directory);
    lists.set(base, list);
    const mark = list.add(pattern);
    return { resource: posix.join(base, pattern), matches: (path) => list.markOf(path) === mark };
  }

  return (written) => {
    if ((written.match(/\*\*+/g) ?? []).length > MAX_GLOBSTARS)
      throw new Error(`it has more than ${MAX_GLOBSTARS} of **`);
    if (written.startsWith('!')) {
      for (const list of relative.values()) list.add(`!${gitignorePattern(written.slice(1))}`);
      return [];
    }
    const { bases, rest, isRelative } = anchorOf(written, anchors);
    const pattern = gitignorePattern(rest);
    return [...new Set(bases)].flatMap((base) => {
      const linked = linkTarget(base, pattern);
      return [
        add(isRelative ? relative : anchored, base, pattern),
        ...(linked ? [add(anchored, linked.base, linked.pattern)] : []),
      ];
    });
  };
}

function anchorOf(
  written: string,
  { home, relative, rooted }: Anchors,
): { bases: readonly string[]; rest: string; isRelative?: boolean } {
  if (written.startsWith('//')) return { bases: ['/'], rest: posix.normalize(written) };
  if (/^~(\/|$)/.test(written)) {
    if (!home) throw new Error('the home folder is not known');
    return climb([home], `.${written.slice(1)}`);
  }
  if (written.startsWith('/')) return climb(rooted, `.${written}`);
  const rest = posix.normalize(written);
  return /^\.\.?(\/|$)/.test(rest) ? climb(relative, rest) : { bases: relative, rest, isRelative: true };
}

/** A gitignore pattern can't leave its folder, so each leading `..` moves the folder up. */
function climb(bases: readonly string[], path: string): { bases: string[]; rest: string } {
  const [, up = '', rest = ''] = /^((?:\.\.?(?:\/|$))*)(.*)$/s.exec(posix.normalize(path)) ?? [];
  return { bases: bases.map((base) => posix.resolve(base, up)), rest: `/${rest}` };
}

/** In a rule that tightens, `secrets/**` is the folder `secrets` at any depth, and so covers the folder itself. */
function gitignorePattern(path: string): string {
  const pattern = path.replace(/^\.\//, '').replace(/\/\*\*$/, '');
  return /^\/?$/.test(pattern) ? '**' : pattern.replace(/^#/, '\\#').normalize();
}

/** Tools name a file by its real path, so a pattern that starts through a link must also hold where that leads. */
function linkTarget(base: string, pattern: string): { base: string; pattern: string } | undefined {
  const parts = pattern.split('/').filter(Boolean);
  const wild = parts.findIndex((part) => /[*?[\\]/.test(part));
  for (let count = wild < 0 ? parts.length : wild; count >= 0; count--) {
    const named = posix.join(base, ...parts.slice(0, count));
    const real = unlessThrown(() => realpathSync.native(named));
    if (real === undefined) continue;
    if (real === named) return undefined;
    if (count === 0) return { base: real, pattern };
    const name = posix.basename(real).replace(/[*?[\\]/g, '\\$&');
    return { base: posix.dirname(real), pattern: ['', name, ...parts.slice(count)].join('/').normalize() };
  }
  return undefined;
}

interface PatternList {
  /** Returns the pattern's mark. */
  add(pattern: string): string;
  /** The mark of the pattern that covers a path, if one does. */
  markOf(path: string): string | undefined;
}

function patternList(folder: string, directory: string): PatternList {
  const base = folder.normalize();
  const patterns: Ignore = ignore({ allowRelativePaths: true });
  let count = 0;
  // A search asks about each file once for every rule.
  let last: { path: string; mark?: string } | undefined;
  return {
    add(pattern) {
      const mark = String(count++);
      patterns.add({ pattern, mark });
      // `app/[id]/page.tsx` is more likely a file's name than a class of characters.
      if (pattern.includes('[')) patterns.add({ pattern: pattern.replace(/(?<!\\)\[/g, '\\['), mark });
      return mark;
    },
    markOf(path) {
      if (last?.path === path) return last.mark;
      const absolute = posix.resolve(directory, path).normalize();
      const below = isWithin(base, absolute) && absolute.slice(base.length).replace(/^\//, '');
      last = { path, mark: below ? patterns.test(below).rule?.mark : undefined };
      return last.mark;
    },
  };
}
