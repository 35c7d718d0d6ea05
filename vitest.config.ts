import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const packages = join(import.meta.dirname, 'packages');

export default defineConfig({
  // Tests import the packages' source. Only those that start a process need the build.
  resolve: {
    alias: [
      { find: /^@kerf\/([a-z0-9-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@kerf\/([a-z0-9-]+)\/testing$/, replacement: `${packages}/$1/src/testing.ts` },
      { find: /^@kerf\/([a-z0-9-]+)\/([a-z-]+)$/, replacement: `${packages}/$1/src/entries/$2.ts` },
    ],
  },
  test: {
    include: ['{packages,examples,test}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/dist/**', '**/fixtures/**'],
    globalSetup: ['test/global-setup.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
