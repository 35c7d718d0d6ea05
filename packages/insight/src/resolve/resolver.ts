import type { View } from '../project/view.ts';
import { followRoute } from './follow-route.ts';
import { type Meaning, NOT_FOUND, NOT_KNOWN, type Resolver } from './meaning.ts';

const MAX_DEPTH = 300;
const MAX_STEPS = 50_000;

const resolvers = new WeakMap<View, Resolver>();

export function resolverOf(view: View): Resolver {
  const resolver = resolvers.get(view) ?? createResolver(view);
  resolvers.set(view, resolver);
  return resolver;
}

function createResolver(view: View): Resolver {
  const known = new Map<object | string, Meaning>();
  const trail = new Set<object | string>();
  let [cuts, steps] = [0, 0];

  async function guarded(key: object | string, work: () => Promise<Meaning>): Promise<Meaning> {
    const remembered = known.get(key);
    if (remembered) return remembered;
    steps = trail.size === 0 ? 0 : steps + 1;
    if (trail.has(key) || trail.size > MAX_DEPTH || steps > MAX_STEPS) {
      cuts++;
      return trail.has(key) ? NOT_FOUND : NOT_KNOWN;
    }
    const cutsBefore = cuts;
    trail.add(key);
    try {
      const meaning = await work();
      // A result that a cycle cut short is valid only for the current stack, so it is not cached.
      if (cuts === cutsBefore || trail.size === 1) known.set(key, meaning);
      return meaning;
    } finally {
      trail.delete(key);
    }
  }
  const resolver: Resolver = {
    view,
    guarded,
    follow: (route) => guarded(route, () => followRoute(resolver, route)),
  };
  return resolver;
}
