import type { Files } from './module-system.ts';

export type Json = Record<string, unknown>;

export function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

/** Every string in a value, however deep. */
export function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(objectOf(value)).flatMap(stringsIn);
}

/** As much as can be read of a file that may have comments, or mistakes. */
export async function readJson({ textOf }: Files, path: string): Promise<Json> {
  const text = await textOf(path);
  if (text === undefined) return {};
  const { parse } = await import('jsonc-parser');
  return objectOf(parse(text, [], { allowTrailingComma: true }));
}
