import { ValidationError } from '@kerf/schema';
import { URL_MAX_CHARS } from '../options.ts';

/** An `http` or `https` URL without credentials or a fragment. `from` is the page that redirected to it. */
export function checkedUrl(text: string, from?: URL): URL {
  const refuse = (fault: string): Error =>
    new ValidationError(`${from ? 'The page redirects to a URL that' : 'The URL'} ${fault}. Use another.`);
  if (!URL.canParse(text, from?.href)) throw refuse('is not valid: a whole one starts with https://');
  const url = new URL(text, from);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') throw refuse('is neither http nor https');
  if (url.username || url.password) throw refuse('holds credentials');
  url.hash = '';
  if (url.href.length > URL_MAX_CHARS || url.hostname.length > 254) throw refuse('is too long');
  return url;
}
