import { hash } from 'node:crypto';

/** An order that looks random, and is the same for the same seed. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const keyed = items.map((item) => ({ item, key: hash('sha1', seed + JSON.stringify(item)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}
