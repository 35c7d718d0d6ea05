/** Memoises a function of one argument. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Value;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  const remembered = memoize(compute);
  return () => remembered(undefined);
}
