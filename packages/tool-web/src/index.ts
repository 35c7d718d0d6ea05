export { WEB_REQUEST_ERROR_CODE } from './errors.ts';
export type { ResolvedAddress, WebToolsOptions } from './options.ts';
export { WEB_FETCH_MAX_BYTES, WEB_FETCH_MAX_CHARS, WEB_MAX_REDIRECTS, WEB_TIMEOUT_MS } from './options.ts';
export type { WebFetchFormat, WebFetchResult } from './results.ts';
export type { WebFetchInput } from './web-fetch.ts';
export { type WebTools, webTools } from './web-tools.ts';
