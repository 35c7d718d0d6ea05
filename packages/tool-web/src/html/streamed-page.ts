import { setImmediate } from 'node:timers/promises';
import { type Attributes, readTags, type TagHandler } from './read-tags.ts';

/** The ids of placeholders: React's `B:0` and `P:0`, with any prefix, Hono's `H:0` and `E:0`, and Solid's `pl-0`. */
const PLACEHOLDER = /<template id=["']?(?:pl-|[^"'>\s]{0,100}[BPHE]:)/;
const TOKENS_BETWEEN_PAUSES = 50_000;

type OpenTag = { type: 'open'; name: string; attributes: Attributes; selfClosing: boolean };
type Token = OpenTag | { type: 'close'; name: string } | { type: 'text' | 'comment'; text: string };

/** The positions of the first and the last token of an element, or of a placeholder with its fallback. */
interface Span {
  first: number;
  last: number;
}

export function isStreamed(html: string): boolean {
  return PLACEHOLDER.test(html);
}

/**
 * A server that streams sends a placeholder first, and later the content, hidden, with a script that moves it into
 * place. This reports the tags as they stand once those scripts have run.
 */
export async function readStreamedTags(
  html: string,
  handler: TagHandler,
  signal?: AbortSignal,
): Promise<void> {
  const tokens: Token[] = [];
  const recorder: TagHandler = {
    open: (name, attributes, selfClosing) => tokens.push({ type: 'open', name, attributes, selfClosing }),
    close: (name) => tokens.push({ type: 'close', name }),
    text: (text) => tokens.push({ type: 'text', text }),
    comment: (text) => tokens.push({ type: 'comment', text }),
  };
  await readTags(html, recorder, signal);

  const { placeholders, segments } = findParts(tokens);
  /** By its first position, each span that is left out, and what stands in its place. */
  const cuts = new Map<number, { last: number; content?: Span }>();
  for (const [key, { first, last }] of placeholders) {
    const segment = segments.get(key);
    if (!segment) continue;
    cuts.set(first, { last, content: { first: segment.first + 1, last: segment.last - 1 } });
    cuts.set(segment.first, { last: segment.last });
  }

  // Each position is passed once, so that parts which overlap or hold each other can't make the page grow.
  const passed = new Uint8Array(tokens.length);
  const pending: Span[] = [{ first: 0, last: tokens.length - 1 }];
  for (let steps = 1, span = pending.at(-1); span; steps++, span = pending.at(-1)) {
    const position = span.first++;
    const [token, cut] = [tokens[position], cuts.get(position)];
    if (!token || position > span.last || passed[position]) {
      pending.pop();
      continue;
    }
    passed[position] = 1;
    if (cut) {
      span.first = cut.last + 1;
      if (cut.content) pending.push(cut.content);
    } else if (token.type === 'open') handler.open(token.name, token.attributes, token.selfClosing);
    else if (token.type === 'close') handler.close(token.name);
    else if (token.type === 'text') handler.text(token.text);
    if (steps % TOKENS_BETWEEN_PAUSES === 0) {
      await setImmediate();
      signal?.throwIfAborted();
    }
  }
}

/** A placeholder and the segment that fills it have the same key. */
function findParts(tokens: readonly Token[]): Record<'placeholders' | 'segments', Map<string, Span>> {
  const placeholders = new Map<string, Span>();
  const segments = new Map<string, Span>();
  /** By tag name, the spans that the open elements start. Such pages are written by programs, which close every tag. */
  const open = new Map<string, (Span | undefined)[]>();
  /** The fallbacks that end at the comment `/$`, innermost last. */
  const boundaries: (Span | undefined)[] = [];

  function startSpan(tag: OpenTag, position: number): Span | undefined {
    const { id = '', 'data-hono-target': target } = tag.attributes;
    const isTemplate = tag.name === 'template';
    const segment = { first: position, last: tokens.length };
    if (isTemplate && /^pl-|[BPHE]:\w+$/.test(id)) {
      const placeholder = { first: position, last: position };
      placeholders.set(id.replace(/[BP](?=:\w+$)/, 'S'), placeholder);
      // React opens a boundary with a comment just before, and Hono does not.
      if (/B:\w+$/.test(id)) boundaries.pop();
      if (/[BH]:\w+$/.test(id)) boundaries.push(placeholder);
      return placeholder;
    }
    const key = isTemplate ? (target ?? `pl-${id}`) : /S:\w+$/.test(id) && id;
    if (!key) return undefined;
    segments.set(key, segment);
    return segment;
  }

  for (const [position, token] of tokens.entries()) {
    let ended: Span | undefined;
    if (token.type === 'open' && !token.selfClosing) {
      const spans = open.get(token.name) ?? [];
      open.set(token.name, spans);
      spans.push(startSpan(token, position));
    } else if (token.type === 'close') ended = open.get(token.name)?.pop();
    else if (token.type === 'comment') {
      if (/^\$[?!~]?$/.test(token.text)) boundaries.push(undefined);
      else ended = token.text === '/$' ? boundaries.pop() : placeholders.get(token.text);
    }
    if (ended) ended.last = position;
  }
  return { placeholders, segments };
}
