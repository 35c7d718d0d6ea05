import { homedir } from 'node:os';
import { posix } from 'node:path';
import type { Restriction, Rule } from '@kerf/schema';
import { type Matcher, wildcardMatcher } from '@kerf/schema/text';
import { type Access, isPathAction } from './access.ts';

export type Effect = Rule['effect'];

const ANCHORED = /^(\/|\.\.?(\/|$))/;
const STRICTNESS: Record<Effect, number> = { allow: 0, ask: 1, deny: 2 };

export function isStricter(effect: Effect, than: Effect): boolean {
  return STRICTNESS[effect] > STRICTNESS[than];
}

/** Returns a function that finds the last rule that matches an access. */
export function ruleFinder(rules: readonly Rule[], root: string): (access: Access) => Rule | undefined {
  const compiled = rules.map((rule) => ({ rule, matches: ruleMatcher(rule, root) }));
  return (access) => compiled.findLast(({ matches }) => matches(access))?.rule;
}

/** Returns a function that finds the strictest restriction that matches an access. */
export function restrictionFinder(
  restrictions: readonly Restriction[],
  root: string,
): (access: Access) => Restriction | undefined {
  const compiled = restrictions
    .toSorted((a, b) => STRICTNESS[b.effect] - STRICTNESS[a.effect])
    .map((restriction) => ({ restriction, matches: restrictionMatcher(restriction, root) }));
  return (access) =>
    access.incidental ? undefined : compiled.find(({ matches }) => matches(access))?.restriction;
}

function restrictionMatcher(restriction: Restriction, root: string): (access: Access) => boolean {
  const { actions, resource, effect, matches } = restriction;
  if (matches) {
    return (access) =>
      actions.some((action) => action === access.action || action === access.tool) &&
      [access.resource, ...(access.spellings ?? [])].some((each) => matches(each, access.input));
  }
  const matchers = actions.map((action) => ruleMatcher({ action, resource, effect }, root));
  return (access) => matchers.some((matcher) => matcher(access));
}

function ruleMatcher(rule: Rule, root: string): (access: Access) => boolean {
  const action = wildcardMatcher(rule.action.trim());
  const path = pathMatcher(rule.resource.trim(), root);
  const text = textMatcher(rule.resource.trim());
  return (access) => {
    if (access.harmless) return rule.action.trim() === access.action;
    if (!action(access.action) && !(access.tool !== undefined && action(access.tool))) return false;
    const resource = isPathAction(access.action) ? path : text;
    return resource(access.resource) || (rule.effect !== 'allow' && (access.spellings ?? []).some(resource));
  };
}

/** `git push *` covers a bare `git push` too. */
function textMatcher(pattern: string): Matcher {
  const whole = wildcardMatcher(pattern);
  return pattern.endsWith(' *') ? (text) => whole(`${text} `) : whole;
}

/** A pattern that matches a folder covers all below it. */
function pathMatcher(written: string, root: string): Matcher {
  const pattern = expandHome(written).replace(/^\.\/(?=.)/, '');
  const anchored = ANCHORED.test(pattern);
  const full = (anchored ? posix.resolve(root, pattern) : `/${pattern}`).replace(/\/$/, '');
  const [itself, below] = [wildcardMatcher(full), wildcardMatcher(`${full}/*`)];
  return (path) => {
    const subject = anchored ? posix.resolve(root, path) : `/${path}`;
    return itself(subject) || below(subject) || (full.endsWith('/**') && itself(`${subject}/`));
  };
}

/** A sample path for each `ask` or `deny` rule whose pattern starts at a fixed place. */
export function tightenedPaths(rules: readonly Omit<Rule, 'action'>[], root: string): string[] {
  const patterns = rules
    .filter(({ effect }) => effect !== 'allow')
    .map(({ resource }) => expandHome(resource.trim()));
  return patterns.filter((pattern) => ANCHORED.test(pattern)).map((pattern) => posix.resolve(root, pattern));
}

function expandHome(pattern: string): string {
  return pattern.replace(/^~(?=\/|$)/, () => homedir());
}
