import { cutText } from '@kerf/schema/text';
import { requestError } from '../errors.ts';
import { URL_MAX_CHARS } from '../options.ts';
import { balanceTags } from './balance-tags.ts';
import { PageWriter } from './page-writer.ts';
import { readTags } from './read-tags.ts';
import { isStreamed, readStreamedTags } from './streamed-page.ts';

const TITLE_MAX_CHARS = 300;
/** How much absolute links, tables and indentation may add to a page's own length. */
const GROWTH_MAX_CHARS = 8 * 1024 * 1024;
const LINK_PROTOCOLS = new Set(['http:', 'https:', 'mailto:', 'ftp:', 'tel:']);

export interface ConvertOptions {
  url: URL;
  format: 'markdown' | 'text';
  signal?: AbortSignal;
}

/** The main content of a page, and its title. */
export async function convertHtml(
  html: string,
  options: ConvertOptions,
): Promise<{ content: string; title?: string }> {
  const page = await writePage(html, options, false);
  const content = mainPart(page) || (await writePage(html, options, true)).root.flow.text;
  // A copy, since a slice would keep the whole page in memory.
  return {
    content,
    ...(page.title && { title: Buffer.from(cutText(page.title, TITLE_MAX_CHARS)).toString() }),
  };
}

function mainPart({ root, parts: { main, article }, heading }: PageWriter): string {
  const part = main.length > 0 ? main : article.length > root.flow.length * 0.8 ? article : undefined;
  if (!part) return root.flow.text;
  const { text } = part;
  return heading && !text.startsWith('# ') ? `${heading}\n\n${text}` : text;
}

async function writePage(
  html: string,
  { url, format, signal }: ConvertOptions,
  keepAll: boolean,
): Promise<PageWriter> {
  let base: string | undefined;
  let added = 0;
  const spend = (chars: number): void => {
    added += chars;
    if (added > GROWTH_MAX_CHARS)
      throw requestError('The page grows too large when converted. Try format raw.');
  };
  const resolve = (href: string | undefined): string | undefined => {
    const target =
      href === undefined || href.length > URL_MAX_CHARS ? null : URL.parse(href, base ?? url.href);
    if (!target || !LINK_PROTOCOLS.has(target.protocol)) return undefined;
    spend(target.href.length - (href?.length ?? 0));
    return target.href.replace(
      /[() <>]/g,
      (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  };
  const setBase = (href: string): void => {
    base ??= resolve(href);
  };
  const page = new PageWriter({ markdown: format === 'markdown', keepAll, resolve, setBase, spend });
  const tags = balanceTags(page);
  await (isStreamed(html) ? readStreamedTags : readTags)(html, tags, signal);
  tags.end();
  return page;
}
