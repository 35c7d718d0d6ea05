import { hash } from 'node:crypto';
import type { WebDocument } from './results.ts';

const MAX_DOCUMENTS = 8;
const MAX_CHARS = 16 * 1024 * 1024;
const MAX_KEYS = 256;

export interface DocumentCache {
  get(key: string): WebDocument | undefined;
  set(keys: readonly string[], document: WebDocument): void;
  /** Whether a different text was cached under this key before it was evicted. */
  differs(key: string, document: WebDocument): boolean;
}

/** An LRU cache of pages, so that reading the next part needs no new request. */
export function createDocumentCache(): DocumentCache {
  const entries = new Map<string, { digest?: string; document?: WebDocument }>();
  const digestOf = (document: WebDocument): string => hash('sha256', document.content);

  const trim = (): void => {
    const kept = new Set<WebDocument>();
    let chars = 0;
    for (const [index, [key, entry]] of [...entries].reverse().entries()) {
      if (index >= MAX_KEYS) entries.delete(key);
      if (index >= MAX_KEYS || !entry.document || kept.has(entry.document)) continue;
      chars += entry.document.content.length;
      if (index === 0 || (kept.size < MAX_DOCUMENTS && chars <= MAX_CHARS)) kept.add(entry.document);
      else entries.set(key, { digest: digestOf(entry.document) });
    }
  };

  return {
    get(key) {
      const entry = entries.get(key);
      if (entry && entries.delete(key)) entries.set(key, entry);
      return entry?.document;
    },
    set(keys, document) {
      for (const key of keys) {
        entries.delete(key);
        entries.set(key, { document });
      }
      trim();
    },
    differs: (key, document) => ![undefined, digestOf(document)].includes(entries.get(key)?.digest),
  };
}
