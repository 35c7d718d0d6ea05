/** An apostrophe inside a word opens nothing. */
const QUOTED = /`([^`]*)`|"([^"]*)"|“([^”]*)”|「([^」]*)」|(?<![a-z])'([^']*)'|‘([^’]*)’/gi;

/** A placeholder for a quotation, so that quoted text is never parsed as part of the request. */
export const QUOTE = '\uE000\\d+\uE001';

export interface Masked {
  text: string;
  /** Puts quotations back: with their marks, or as `bare` contents. */
  unmask(part: string, form?: 'bare'): string;
}

export function maskQuotes(request: string): Masked {
  const quotes: string[] = [];
  const text = request
    .replace(/[\uE000\uE001]/g, '\uFFFD')
    .replace(QUOTED, (quote) => `\uE000${quotes.push(quote) - 1}\uE001`);
  const unmask: Masked['unmask'] = (part, form) =>
    part.replace(new RegExp(QUOTE, 'g'), (mask) => {
      const quote = quotes[Number(mask.slice(1, -1))] as string;
      return form === 'bare' ? quote.slice(1, -1) : quote;
    });
  return { text, unmask };
}
