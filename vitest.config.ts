import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const packages = join(import.meta.dirname, 'packages');

const ALL = ['{packages,examples,test}/**/*.test.ts'];
const IGNORED = ['**/node_modules/**', '**/dist/**', '**/fixtures/**'];

/** The matrices that start the command, a browser or a container many times over. */
const SLOW = [
  'packages/{desktop,sandbox-docker,sandbox-k8s,ui}/**/*.test.ts',
  'packages/cli/src/{acp,assembly,batch,insight,mcp,models,sandbox,sessions}/**/*.test.ts',
  'packages/cli/src/{conversation,run}/!(chat|run).test.ts',
  'packages/coding-tools/src/{confined,leaks}.test.ts',
  'packages/runtime/src/extensions.test.ts',
  'test/{crash,evaluation,guides,readmes,single-file}.test.ts',
];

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
    projects: [
      { extends: true, test: { name: 'quick', include: ALL, exclude: [...IGNORED, ...SLOW] } },
      { extends: true, test: { name: 'slow', include: SLOW, exclude: IGNORED } },
    ],
    globalSetup: ['test/global-setup.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
