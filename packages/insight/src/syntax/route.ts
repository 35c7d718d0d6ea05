import type { Declaration, Route, Scope, Step } from './unit.ts';

// Namespaces, as bits. A type, a value and a Java method or Rust field may all share one name.
export const VALUE = 1;
export const TYPE = 2;
export const METHOD = 4;
export const FIELD = 8;
export const ANY = 15;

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
