/** How HTML is given. Other text always comes as it is. */
export type WebFetchFormat = 'markdown' | 'text' | 'raw';

export interface WebFetchResult {
  /** After redirects. */
  url: string;
  status: number;
  /** The media type, without parameters. */
  contentType: string;
  format: WebFetchFormat;
  title?: string;
  content: string;
  offset: number;
  totalChars: number;
  /** Where the next part starts, if there is one. */
  nextOffset?: number;
  /** Whether the body passed `maxBytes`, so that its end is missing. */
  truncated: boolean;
}

/** A whole page. */
export type WebDocument = Omit<WebFetchResult, 'offset' | 'totalChars' | 'nextOffset'>;
