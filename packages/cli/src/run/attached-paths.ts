import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { BackendName } from '@kerf/runtime';
import { isWithin } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import type { SessionFlags } from '../flags.ts';

/** The files of `--attach`, as a session names them. A path starts from the current folder, or else the project's. */
export function attachedPaths(
  { attach }: SessionFlags,
  directory: string,
  backend: BackendName,
): string[] | undefined {
  if (attach && backend !== 'agent')
    throw new ConfigError(`--attach needs a model. The ${backend} backend takes no attachments.`);
  return attach?.map((file) => {
    const found = [resolve(file), resolve(directory, file)].find((path) => existsSync(path));
    if (!found) throw new ConfigError(`--attach ${file}: there is no such file.`);
    if (!statSync(found).isFile()) throw new ConfigError(`--attach ${file}: it is not a regular file.`);
    const path = join(realpathSync(dirname(found)), basename(found));
    // A relative path also finds the file in a copy of the project.
    return isWithin(directory, path) ? relative(directory, path) : path;
  });
}
