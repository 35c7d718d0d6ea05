import { escapeRegExp } from '@kerf/schema/utils';

export function wordPattern(word: string): RegExp {
  return new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`, 'g');
}
