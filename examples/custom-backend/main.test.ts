import { cleanEnvironment } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

test('it does its task, and passes the backend suite', async () => {
  const options = { env: cleanEnvironment(), extendEnv: false };
  const { stdout } = await execa(process.execPath, [`${import.meta.dirname}/main.ts`], options);
  expect(stdout).toContain('+Hello, Kerf');
  expect(stdout).toContain('ok: it writes nothing that was refused');
});
