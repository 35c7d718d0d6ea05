import { matchesGlob } from 'node:path';
import { parseIgnoreLine } from '../../repository/listing/ignore-line.ts';

/** The rules of an ignore file, as one in a folder below it would have to say them. `below` is the way there. */
export function rulesInside(text: string, below: readonly string[]): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  return lines.flatMap((line) => {
    const rule = parseIgnoreLine(line);
    if (!rule) return [];
    if (!rule.anchored) return line;
    return remainders(rule.pattern.split('/'), below).map((rest) => `${rule.negation}/${rest}`);
  });
}

/** What is left of a pattern once it has matched these folders. `**` may match any number of them. */
function remainders(parts: readonly string[], folders: readonly string[]): string[] {
  const [[part, ...later], [folder, ...deeper]] = [parts, folders];
  if (!part) return [];
  if (folder === undefined) return [parts.join('/')];
  if (part === '**') return [...new Set([...remainders(later, folders), ...remainders(parts, deeper)])];
  // With a letter in front, a wildcard matches a leading dot, as it does in git.
  return matchesGlob(`a${folder}`, `a${part}`) ? remainders(later, deeper) : [];
}
