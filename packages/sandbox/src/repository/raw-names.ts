/**
 * A raw name holds one byte in each character, as `latin1` output does. A name that is not UTF-8 survives
 * the way from one command to the next only so.
 */
export function toRaw(name: string): string {
  return Buffer.from(name).toString('latin1');
}

/** Decodes a raw name as UTF-8. */
export function fromRaw(raw: string): string {
  return /[\x80-\xff]/.test(raw) ? Buffer.from(raw, 'latin1').toString() : raw;
}

/** Raw names as the input of `xargs -0` or `git --stdin -z`. */
export function namesInput(names: readonly string[]): Buffer {
  return Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1');
}

/** The folders above a relative path, the outermost first. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
