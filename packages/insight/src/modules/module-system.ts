import type { Tree } from '../files/tree.ts';

/** The files that an import resolves to, or that it is external, or that it can't be resolved. */
export type Resolution = readonly string[] | 'foreign' | 'unknown';

/** `names` are the imported names, which in Java determine the file. */
export type ResolveImport = (
  from: string,
  specifier: string,
  names: readonly string[],
) => Promise<Resolution>;

export interface Files {
  tree: Tree;
  textOf(path: string): Promise<string | undefined>;
}

export type Json = Record<string, unknown>;

export function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

/** Every string in a value, however deep. */
export function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(objectOf(value)).flatMap(stringsIn);
}

/** Parses as much as it can of a JSON file that may have comments or mistakes. */
export async function readJson({ textOf }: Files, path: string): Promise<Json> {
  const text = await textOf(path);
  if (text === undefined) return {};
  const { parse } = await import('jsonc-parser');
  return objectOf(parse(text, [], { allowTrailingComma: true }));
}
