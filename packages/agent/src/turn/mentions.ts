/** Each one costs a look at the disk, and a pasted log may hold thousands. */
const MAX_MENTIONS = 100;

/** An `@` starts a word, so `me@host` is no mention. A path with spaces is quoted, or has them escaped. */
const MENTION = /(?<=^|[\s([{,;"'])@(?:"([^"\n]{1,1024})"|((?:\\ |[^\s\0]){1,1024}))/g;
const CLOSING_MARKS = `.,;:!?)]}"'`;

/**
 * The paths that a message names as `@path`. Each comes as the spellings to try in order, since punctuation at its end
 * may belong to the name or to the sentence.
 */
export function mentionsIn(text: string): string[][] {
  const mentions = new Map<string, string[]>();
  for (const [whole, quoted, bare = ''] of text.matchAll(MENTION)) {
    if (mentions.size === MAX_MENTIONS) break;
    mentions.set(whole, quoted ? [quoted] : spellingsOf(bare.replaceAll('\\ ', ' ')));
  }
  return [...mentions.values()];
}

function spellingsOf(word: string): string[] {
  let end = word.length;
  while (end > 0 && CLOSING_MARKS.includes(word.charAt(end - 1))) end -= 1;
  const trimmed = word.slice(0, end);
  return [...new Set([word, trimmed, trimmed.replace(/['’]s$|(:\d+){1,2}$/, '')])].filter(Boolean);
}
