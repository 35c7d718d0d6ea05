import type { ElementHandler } from './balance-tags.ts';
import { Element, Holds } from './element.ts';
import { Flow, Gap } from './flow.ts';
import { type MarkupStyle, markup } from './markup.ts';
import type { Attributes } from './read-tags.ts';
import { BLOCKS, CELLS, HEADINGS, LISTS, names } from './tags.ts';

const ROLES = names('navigation contentinfo search');
const CONTAINERS = names('div ul ol p span table td section aside header');
const NAMED_FOOTER = /(^|\s)((site|page)[-_]?)?footer(\s|$)/i;
const NAMED_NAVIGATION =
  /(^|[\s_-])(nav|nav(bar|header|footer|igation)|(sphinx)?sidebar|menu|breadcrumbs?|related|header|skip)([\s_-]|$)/i;
const STRUCTURE = Holds.heading | Holds.code | Holds.table;

export interface WriterOptions extends MarkupStyle {
  /** Whether navigation, footers and the like stay. */
  keepAll: boolean;
  setBase(href: string): void;
}

/** Writes each element as it ends, so that only the open ones are in memory. */
export class PageWriter implements ElementHandler {
  readonly root: Element = new Element('', {});
  /** The text of the outermost `main` and `article` elements. */
  readonly parts: Record<'main' | 'article', Flow> = { main: new Flow(), article: new Flow() };
  title: string | undefined;
  /** The first `h1`, where it stands before the main part. */
  heading: string | undefined;
  readonly #options: WriterOptions;
  readonly #open = { main: 0, article: 0 };
  #current = this.root;
  /** In a code block: whether the text so far ends with a line break. */
  #atLineStart = true;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  enter(name: string, attributes: Attributes): void {
    const element = new Element(name, attributes, this.#current);
    this.#current = element;
    if (name === 'base' && attributes.href) this.#options.setBase(attributes.href);
    const part = partOf(element);
    if (part) this.#open[part]++;
    if (element.codeBlock === element) this.#atLineStart = true;
    else if (element.codeBlock) {
      element.codeBlock.language = element.language ?? element.codeBlock.language;
      const startsSample = name === 'code' && element.language !== undefined;
      if (name === 'br' || (!this.#atLineStart && (BLOCKS.has(name) || startsSample))) this.text('\n');
    }
  }

  text(text: string): void {
    const element = this.#current;
    const { flow } = element;
    if (element.unseen) return;
    if (element.codeBlock) {
      flow.add(text.replaceAll('\u00a0', ' '));
      this.#atLineStart = text.endsWith('\n');
      return;
    }
    const spaced = text.replace(/[\t-\r\u00a0][\t-\r \u00a0]*| [\t-\r \u00a0]+/g, ' ');
    const words = spaced.trim();
    if (spaced.startsWith(' ')) flow.widen(Gap.space);
    flow.add(words);
    if (spaced.endsWith(' ')) flow.widen(Gap.space);
    element.chars += words.length;
    if (element.inLink) element.linkChars += words.length;
  }

  leave(): void {
    const element = this.#current;
    const { name, flow, parent = this.root, table } = element;
    this.#current = parent;
    const part = partOf(element);
    if (part) this.#open[part]--;
    if (element.unseen || parent.codeBlock) return;
    if (name === 'title') {
      this.title ??= flow.text;
      return;
    }
    if (!this.#options.keepAll && (name === 'noscript' || isBoilerplate(element))) {
      parent.flow.widen(gapRound(element));
      return;
    }

    const text = markup(element, this.#options);
    parent.chars += element.chars;
    parent.linkChars += element.linkChars;
    parent.holds |= element.holds | (text === '' ? 0 : kindOf(element));
    if (part && this.#open[part] === 0) this.parts[part].addAfter(Gap.block, text);
    if (name === 'h1' && this.#open.main + this.#open.article + this.parts.main.length === 0)
      this.heading ??= text;

    if (table && name === 'tr') table.endRow();
    if (table && name === 'caption' && !parent.inCell) table.caption += text;
    else if (table && CELLS.has(name) && !parent.inCell) {
      const size = table.size;
      table.addCell(text, element.attributes, name === 'th');
      this.#options.spend((table.size - size - 1) * 4);
    } else {
      const gap = gapRound(element);
      // A block has its own gaps, whatever it starts and ends with.
      if (gap > Gap.none) [flow.leadingGap, flow.gap] = [gap, gap];
      parent.flow.take(flow, text);
    }
  }
}

function partOf(element: Element): 'main' | 'article' | undefined {
  return element.isMain ? 'main' : element.name === 'article' ? 'article' : undefined;
}

function kindOf(element: Element): number {
  const { name } = element;
  if (HEADINGS.has(name)) return Holds.heading | (name === 'h1' ? Holds.title : 0);
  if (element.isMain) return Holds.main;
  if (name === 'div' && element.attributes.class === 'title') return Holds.title;
  return element.codeBlock ? Holds.code : name === 'table' ? Holds.table : 0;
}

function gapRound({ name, flow, indents, holds }: Element): number {
  if (name === 'li') return holds || flow.length > 400 ? Gap.block : Gap.line;
  if (name === 'br' || (LISTS.has(name) && indents > 0)) return Gap.line;
  return BLOCKS.has(name) ? Gap.block : Gap.none;
}

/**
 * Whether a finished element is boilerplate around the page's content. Tags and roles are trusted. A class name may
 * mean something else, so the element's content has to agree with it.
 */
function isBoilerplate(element: Element): boolean {
  const { name, attributes, holds, chars, linkChars, inContent } = element;
  if (holds & Holds.main) return false;
  if (name === 'nav' || name === 'footer' || ROLES.has(attributes.role ?? '')) return true;
  if (attributes.hidden !== undefined && attributes.role !== 'tabpanel') return !(holds & STRUCTURE);
  if (!CONTAINERS.has(name) || holds & Holds.code) return false;
  if (!inContent && (name === 'header' || attributes.role === 'banner')) return !(holds & Holds.title);

  if (name !== 'aside' && !attributes.class && !attributes.id && !attributes.summary) return false;

  const label = `${attributes.class ?? ''} ${attributes.id ?? ''}`;
  if (!inContent && !(holds & STRUCTURE) && NAMED_FOOTER.test(label)) return true;
  if (holds & Holds.title || (inContent && holds & STRUCTURE)) return false;
  if (/\bnav(header|footer)\b/.test(label) || /\bnavigation\b/i.test(attributes.summary ?? '')) return true;
  return (name === 'aside' || NAMED_NAVIGATION.test(label)) && linkChars * 2 >= chars;
}
