import { join } from 'node:path';
import type { ProjectOptions } from '@kerf/insight';
import type { Settings } from '../settings/load.ts';
import type { Choices } from './choices.ts';

export function projectOptions(
  { dataDirectory, commands, values }: Settings,
  { verifyTimeout }: Choices = {},
): ProjectOptions {
  const verifyTimeoutMs = verifyTimeout === undefined ? values.KERF_VERIFY_TIMEOUT_MS : verifyTimeout * 1000;
  return { cacheDirectory: join(dataDirectory, 'cache'), commands, verifyTimeoutMs };
}
