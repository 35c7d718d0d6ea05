/** Where an address may be opened: only the server's own page in the window, and only the web outside it. */
export function destinationOf(address: string, serverUrl: string): 'window' | 'browser' | 'nowhere' {
  const url = URL.parse(address);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return 'nowhere';
  return url.origin === serverUrl ? 'window' : 'browser';
}
