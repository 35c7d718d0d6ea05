import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ROOT: string = join(import.meta.dirname, '..');

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, { types?: string; default?: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** Each package of the monorepo, by the name of its folder. */
export const PACKAGES: { name: string; directory: string; manifest: Manifest }[] = globSync(
  'packages/*/package.json',
  {
    cwd: ROOT,
  },
)
  .sort()
  .map((path) => ({
    name: dirname(path).slice('packages/'.length),
    directory: join(ROOT, dirname(path)),
    manifest: JSON.parse(readFileSync(join(ROOT, path), 'utf8')),
  }));
