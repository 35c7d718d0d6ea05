/**
 * A file's change time, or `undefined` while it could change again and keep that time. File times move in ticks of a
 * few milliseconds, or of up to two seconds on older file systems.
 */
export function settledTime({ ctimeMs }: { ctimeMs: number }): number | undefined {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 2000 : 20) ? ctimeMs : undefined;
}
