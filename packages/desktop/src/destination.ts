/** Decides where a URL opens: the server's own page in the window, and other web pages in the browser. */
export function destinationOf(address: string, serverUrl: string): 'window' | 'browser' | 'nowhere' {
  const url = URL.parse(address);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return 'nowhere';
  return url.origin === serverUrl ? 'window' : 'browser';
}
