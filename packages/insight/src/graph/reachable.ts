/** The roots and all that they lead to, nearest first. */
export function reachable<Item>(
  roots: Iterable<Item>,
  next: (item: Item) => Iterable<Item> | undefined,
): Set<Item> {
  const reached = new Set(roots);
  for (const item of reached) for (const other of next(item) ?? []) reached.add(other);
  return reached;
}
