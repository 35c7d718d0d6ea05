import { createRequire } from 'node:module';

interface Xattr {
  listAttributesSync(path: string): string[];
}

let library: Xattr | undefined | null;

/** Whether a file may have extended attributes or an access list. Where that can't be told, it may. */
export function mayHaveAttributes(path: string): boolean {
  // Only Linux lists a file's access list among its attributes.
  if (process.platform !== 'linux') return true;
  try {
    if (library === undefined) {
      // A platform that the library has no build for is tried only once.
      library = null;
      library = createRequire(import.meta.url)('@napi-rs/xattr') as Xattr;
    }
    return library?.listAttributesSync(path).length !== 0;
  } catch {
    return true;
  }
}
