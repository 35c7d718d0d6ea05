import { CODE, type Element, Holds } from './element.ts';
import { Gap } from './flow.ts';
import type { Table } from './table.ts';
import { HEADINGS } from './tags.ts';

/** Past this, nesting is no longer shown, so that the text can't grow with the square of the page. */
const MAX_INDENTS = 8;
/** Each level copies its text, so a very long one shows fewer. */
const LONG = { chars: 500_000, maxIndents: 2 };
const EMPHASIS = new Map(Object.entries({ b: '**', strong: '**', i: '*', em: '*', s: '~~', del: '~~' }));
const PERMALINK = /^[#¶§🔗\u200b\s]*$/u;

export interface MarkupStyle {
  markdown: boolean;
  /** The absolute form of a link, or `undefined` for one that is not to be shown. */
  resolve(href: string | undefined): string | undefined;
  /** Counts text that is generated, and not copied from the page, against the growth limit. */
  spend(chars: number): void;
}

/** The text of a finished element, with the marks that it adds to its content. */
export function markup(element: Element, style: MarkupStyle): string {
  const { name, flow, parent, attributes, table } = element;
  const { text } = flow;
  if (name === 'table' && table) {
    flow.addAfter(Gap.block, table.caption);
    flow.addAfter(Gap.block, tableText(element, table, style));
    return flow.text;
  }
  if (name === 'img') return image(element, style);
  if (name === 'hr') return style.markdown ? '---' : '';
  if (text === '') return '';
  if (element.codeBlock) return codeBlock(text, element.language, style);
  if (name === 'a' && attributes.href?.startsWith('#') && text.length < 4 && PERMALINK.test(text)) return '';
  if (name === 'li' && showsNesting(element)) return listItem(element, text, style);
  if (name === 'sup' && !element.linkChars && !flow.multiline) return `^${text}`;
  if (!style.markdown || parent?.inCode) return text;

  if (HEADINGS.has(name) && !parent?.inHeading && !(element.holds & (Holds.code | Holds.table))) {
    return `${'#'.repeat(Number(name[1]))} ${text.replace(/\n+/g, ' ')}`;
  }
  if (name === 'blockquote' && showsNesting(element)) return `> ${indent(text, /\n/, '> ', style)}`;
  if (name === 'a') return link(element, text, style);
  if (flow.multiline || element.holds) return text;
  if (CODE.has(name)) return inlineCode(text);
  const mark = EMPHASIS.get(name);
  return mark && !element.inHeading && text.length < 1000 && !text.startsWith(mark)
    ? mark + text + mark
    : text;
}

function showsNesting({ indents, flow }: Element): boolean {
  return indents <= (flow.length > LONG.chars ? LONG.maxIndents : MAX_INDENTS);
}

function tableText({ holds, attributes }: Element, table: Table, style: MarkupStyle): string {
  const laysOut =
    table.size < 2 ||
    attributes.role === 'presentation' ||
    holds & Holds.table ||
    (holds & (Holds.heading | Holds.code) && !table.hasHeader);
  if (laysOut) return table.asBlocks();
  // A cell of a grid is one line, which would spoil a code block.
  return holds & Holds.code ? table.asRecords(style.spend) : table.asGrid(style.markdown);
}

function listItem({ list }: Element, text: string, style: MarkupStyle): string {
  const start = Number.parseInt(list?.attributes.start?.slice(0, 9) ?? '', 10);
  const marker = list?.name === 'ol' ? `${(Number.isNaN(start) ? 1 : start) + list.items++}. ` : '- ';
  return marker + indent(text, /\n(?!\n)/, ' '.repeat(marker.length), style);
}

/** In pieces, since replacing a million line breaks at once takes many times the memory of the text. */
function indent(text: string, lineBreak: RegExp, prefix: string, { spend }: MarkupStyle): string {
  if (!text.includes('\n')) return text;
  return text.replace(/.{1,16384}\n*/gs, (piece) => {
    const lines = piece.split(lineBreak);
    spend((lines.length - 1) * prefix.length);
    return lines.join(`\n${prefix}`);
  });
}

function link({ attributes, flow, holds, inHeading }: Element, text: string, style: MarkupStyle): string {
  const target = inHeading && attributes.href?.startsWith('#') ? undefined : style.resolve(attributes.href);
  if (target === undefined) return text;
  if (flow.multiline || holds) return `${text}\n\n<${target}>`;
  return text === target ? `<${target}>` : `[${label(text)}](${target})`;
}

function image({ attributes, inLink, inCode }: Element, style: MarkupStyle): string {
  const description = attributes.alt?.replace(/\s+/g, ' ').trim() ?? '';
  const source = description && style.markdown && !inLink && !inCode && style.resolve(attributes.src);
  return source ? `![${label(description)}](${source})` : description;
}

/** A label can't end its own link early. */
function label(text: string): string {
  return text.replace(/`[^`]*`|[[\]\\]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

function codeBlock(text: string, language: string | undefined, { markdown }: MarkupStyle): string {
  const code = text.replace(/\r\n?/g, '\n').replace(/^\n/, '').trimEnd();
  if (!markdown || code === '') return code;
  const fence = '`'.repeat(Math.max(3, longestTicks(code) + 1));
  return `${fence}${language && !/^(default|none)$/.test(language) ? language : ''}\n${code}\n${fence}`;
}

function inlineCode(text: string): string {
  const ticks = '`'.repeat(longestTicks(text) + 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

function longestTicks(text: string): number {
  let longest = 0;
  if (text.includes('`')) for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return longest;
}
