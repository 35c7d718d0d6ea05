import type { Tree } from '../files/tree.ts';

/** The files that an import leads to; or that it leads outside the project; or that this can't be told. */
export type Resolution = readonly string[] | 'foreign' | 'unknown';

/** `names` are what is wanted of the module, which in Java is what tells the file. */
export type ResolveImport = (
  from: string,
  specifier: string,
  names: readonly string[],
) => Promise<Resolution>;

export interface Files {
  tree: Tree;
  textOf(path: string): Promise<string | undefined>;
}
