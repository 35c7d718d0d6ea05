import { useCallback, useState } from 'react';

/** A piece of text that outlasts a reload. It is empty until set. */
export function useStored(storage: Storage, key: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => storage.getItem(`kerf.${key}`) ?? '');
  const store = useCallback(
    (next: string) => {
      setValue(next);
      if (next) storage.setItem(`kerf.${key}`, next);
      else storage.removeItem(`kerf.${key}`);
    },
    [storage, key],
  );
  return [value, store];
}
