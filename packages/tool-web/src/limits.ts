/** The default for `maxBytes`: how much of a body is read, counted after unpacking. */
export const WEB_FETCH_MAX_BYTES: number = 5 * 1024 * 1024;
/** The most characters that one call gives. */
export const WEB_FETCH_MAX_CHARS = 65_536;
/** The default for `timeoutMs`. It covers look-ups, redirects, the body and its conversion. */
export const WEB_TIMEOUT_MS = 30_000;
/** The most redirects that one call follows. */
export const WEB_MAX_REDIRECTS = 5;

export const URL_MAX_CHARS = 8192;
