import { ConfigError } from '@kerf/schema';
import type { WebToolsOptions } from '@kerf/tool-web';
import type { Settings } from '../settings/load.ts';

/** The two allow lists of the user's settings. An entry of `allowUrls` covers that URL and all below it. */
export function webOptions({ allowUrls, allowAddresses }: Settings['web']): WebToolsOptions {
  const allowed = allowUrls.map((entry) => {
    const url = URL.parse(entry.trim());
    if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
    throw new ConfigError(`web.allowUrls holds ${entry}. Write a whole URL, such as http://localhost:3000.`);
  });
  const covers = (entry: URL, url: URL): boolean =>
    entry.origin === url.origin && `${url.pathname}/`.startsWith(entry.pathname.replace(/\/?$/, '/'));
  return { allowAddresses, allowUrl: (url) => allowed.some((entry) => covers(entry, url)) || undefined };
}
