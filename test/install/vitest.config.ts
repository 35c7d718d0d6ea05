import { defineConfig } from 'vitest/config';

// These checks reach the package registry, so `pnpm test` leaves them out.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.{check,rehearsal,trial}.ts'],
    globalSetup: ['../global-setup.ts', 'pack.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
    maxWorkers: 2,
    maxConcurrency: 2,
  },
});
