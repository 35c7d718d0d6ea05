import { escapeRegExp } from '@kerf/schema/text';

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`, 'g');
}
