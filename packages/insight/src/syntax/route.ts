import type { Declaration, Scope } from './unit.ts';

// A type, a value and in Java a method, or in Rust a field, may share one name.
export const VALUE = 1;
export const TYPE = 2;
export const METHOD = 4;
export const FIELD = 8;
export const ANY = 15;

/** `generic` is an instance of a type with arguments, which may pass their members on. */
type Step = 'instance' | 'call' | 'list' | 'element' | 'promise' | 'await' | 'base' | 'generic';

/** The way from a piece of code to what it stands for. Following it may lead into other files. */
export type Route =
  | { op: 'name'; name: string; scope: Scope; space: number }
  | { op: 'member'; of: Route; name: string; space: number }
  | { op: 'keyword'; of: Route; name: string }
  /** A bare name that is a member or a variable, as the type of `of` says: a key in a Go literal, or a Java `case`. */
  | { op: 'key'; of: Route; name: string; scope: Scope }
  | { op: 'argument'; of: Route; index: number }
  | { op: Step; of: Route }
  /** An empty specifier is the file itself, and one that ends in `*` is not known. `whole` is `require`, which gives what `module.exports` was set to. */
  | { op: 'module'; from: string; specifier: string; whole?: boolean }
  | { op: 'declared'; declaration: Declaration }
  /** Known to be none of the project's, such as a number. */
  | { op: 'foreign' }
  | { op: 'unknown' };

export const UNKNOWN: Route = { op: 'unknown' };
export const FOREIGN: Route = { op: 'foreign' };

/** The name under which a module exports what `module.exports` is set to. */
export const WHOLE_EXPORT = '=';

export function named(name: string, scope: Scope, space: number = ANY): Route {
  return { op: 'name', name, scope, space };
}

export function memberOf(of: Route, name: string, space: number = ANY): Route {
  return of === UNKNOWN ? UNKNOWN : { op: 'member', of, name, space };
}

export function step(op: Step, of: Route): Route {
  return of === UNKNOWN && op !== 'list' && op !== 'promise' ? UNKNOWN : { op, of };
}

export function declared(declaration: Declaration): Route {
  return { op: 'declared', declaration };
}

export function moduleAt(from: string, specifier = ''): Route {
  return { op: 'module', from, specifier };
}
