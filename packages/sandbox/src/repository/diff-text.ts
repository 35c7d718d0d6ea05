import { isUtf8 } from 'node:buffer';
import { decodeText } from '../files/text.ts';

/** The part of a diff for each file. */
export function sectionsOf(diff: string): string[] {
  return diff.split(/(?<=\n)(?=diff --git )/);
}

/** A diff read as `latin1`, for people to read. Each file in it may have an encoding of its own. */
export function readableDiff(raw: string): string {
  return sectionsOf(raw)
    .map((section) => {
      const bytes = Buffer.from(section, 'latin1');
      return (isUtf8(bytes) ? undefined : decodeText(bytes)?.text) ?? bytes.toString();
    })
    .join('');
}
