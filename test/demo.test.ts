import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnvironment, runGit } from '@kerf/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');

test('the demo answers, renames and tests, and leaves nothing behind', { timeout: 180_000 }, async () => {
  const env = cleanEnvironment();
  const { stdout, stderr } = await execa('node', ['scripts/demo.ts'], { cwd: root, env, extendEnv: false });
  expect(stdout).toMatch(
    /Direct:\n- `src\/checkout.js`.*Indirect:\n- `src\/receipt.js`.*test\/shop.test.js/s,
  );
  expect(stdout).toContain("+import { sum } from './cart.js';");
  expect(stdout).not.toContain('b/src/receipt.js');
  expect(stderr).toContain('Tests passed: npm');
  expect(await runGit(root, 'status', '--porcelain', '--ignored', 'examples/shop')).toBe('');
  expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith('kerf-demo'))).toEqual([]);
});
