import { join } from 'node:path';
import type { ProjectOptions } from '@kerf/insight';
import type { Settings } from '../settings/load.ts';

export function projectOptions({ dataDirectory, commands }: Settings): ProjectOptions {
  return { cacheDirectory: join(dataDirectory, 'cache'), commands };
}
