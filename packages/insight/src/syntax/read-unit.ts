import type { Declaration, Mention, Scope, Unit } from './unit.ts';

export function isInside({ range }: Declaration, offset: number): boolean {
  return range.start <= offset && offset < range.end;
}

/** What the innermost scope that has a name declares by it. */
export function bindingsOf(scope: Scope | undefined, name: string): Declaration[] | undefined {
  return scope && (scope.bindings.get(name) ?? bindingsOf(scope.parent, name));
}

/** What a mention stands for within its own file. An import is not followed. */
export function boundTo({ route }: Mention): Declaration | undefined {
  if (route.op === 'declared') return route.declaration.scope.bindings.get(route.declaration.name)?.[0];
  return route.op === 'name' ? bindingsOf(route.scope, route.name)?.[0] : undefined;
}

export function runsOnLoad(unit: Unit): boolean {
  return unit.mentions.some(({ role, within }) => role === 'call' && (!within || within.effects));
}
