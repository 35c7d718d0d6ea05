import { dirname } from 'node:path';
import { defineConfig } from 'vite';

const packages = dirname(import.meta.dirname);

export default defineConfig({
  logLevel: 'warn',
  // From source, so that the page can be built alone.
  resolve: {
    alias: [
      { find: /^@kerf\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@kerf\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/entries/$2.ts` },
    ],
  },
  build: {
    target: ['chrome123', 'firefox124', 'safari17.5'],
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    reportCompressedSize: false,
  },
});
