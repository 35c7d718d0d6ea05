import { providerSuite } from '@kerf/sandbox/testing';
import { describe, test } from 'vitest';
import { localSandbox } from './index.ts';

describe('the provider suite', () => {
  for (const { name, run } of providerSuite(() => localSandbox())) test(name, run);
});
