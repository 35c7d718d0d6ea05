import { backendSuite } from '@kerf/backend-contract/testing';
import { localSandbox } from '@kerf/sandbox-local';
import { test } from 'vitest';
import { rulesBackend } from './index.ts';

const files = (name) => ({
  'cart.js': `export const ${name} = (prices) => prices.reduce((a, b) => a + b, 0);\n`,
  'main.js': `import { ${name} } from './cart.js';\nconsole.log('total', ${name}([1, 2]));\n`,
});

const cases = backendSuite({
  createBackend: rulesBackend,
  createWorkspace: () => localSandbox().create({}),
  task: { text: 'rename total to sum', before: files('total'), after: files('sum') },
});
for (const { name, run } of cases) test(name, run);
