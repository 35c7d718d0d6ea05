import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

/** Bundles Kerf's packages from their source, so that none of them has to be built first. */
export const fromSource: Rolldown.Plugin = {
  name: 'kerf-from-source',
  resolveId: {
    order: 'pre',
    filter: { id: /^@kerf\/[a-z0-9-]+(\/[a-z-]+)?$/ },
    handler(id): string {
      const [, name = '', entry] = id.split('/');
      return join(import.meta.dirname, '..', name, 'src', entry ? `entries/${entry}.ts` : 'index.ts');
    },
  },
};
