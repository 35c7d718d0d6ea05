import { cleanEnvironment } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

test('the provider passes the provider suite', async () => {
  const argv = ['--test-reporter=tap', `${import.meta.dirname}/check.ts`];
  const { stdout } = await execa(process.execPath, argv, { env: cleanEnvironment(), extendEnv: false });
  expect(stdout).toMatch(/^# pass [1-9]\d*\n# fail 0$/m);
});
