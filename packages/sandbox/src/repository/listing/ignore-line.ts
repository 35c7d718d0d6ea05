export interface IgnoreLine {
  /** `!` or nothing. */
  negation: string;
  /** An anchored one is given without its leading slash. */
  pattern: string;
  /** Whether it matches from its file's folder, and not at any depth. */
  anchored: boolean;
}

/** A line of a `.gitignore`. `undefined` for a blank line or a comment. */
export function parseIgnoreLine(line: string): IgnoreLine | undefined {
  const [, negation = '', pattern = ''] = /^(!?)(.*)$/s.exec(line) ?? [];
  if (pattern.trim() === '' || line.startsWith('#')) return undefined;
  const anchored = pattern.trimEnd().slice(0, -1).includes('/');
  return { negation, pattern: anchored ? pattern.replace(/^\//, '') : pattern, anchored };
}
