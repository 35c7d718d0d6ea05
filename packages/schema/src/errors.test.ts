import { expect, test, vi } from 'vitest';
import { KerfError, SandboxError, ValidationError } from './errors.ts';

test('an error from another copy of the package is recognised, by its class alone', async () => {
  vi.resetModules();
  const other = await import('./errors.ts');
  expect(other.KerfError).not.toBe(KerfError);
  const error = new other.ValidationError('Bad');
  expect([KerfError, ValidationError, SandboxError].map((type) => error instanceof type)).toEqual([
    true,
    true,
    false,
  ]);
  expect(Object.assign(new Error('Bad'), { code: 'validation' }) instanceof KerfError).toBe(false);
});
