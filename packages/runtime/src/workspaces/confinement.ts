import { dirname, join } from 'node:path';
import { hookScripts } from '@kerf/extensions';
import { isWithin } from '@kerf/sandbox/files';
import type { ConfineOptions } from '@kerf/sandbox-local';
import type { SandboxPolicy } from '@kerf/schema';
import { userFolders } from '../settings/folders.ts';
import type { Settings } from '../settings/load.ts';
import { allowancesOf, type OpenedWorkspace } from './policy.ts';

/** The policy and the settings, in the terms of `@kerf/sandbox-local`. `hidden` are more paths to keep from commands. */
export function confinementFor(
  policy: SandboxPolicy,
  settings: Settings,
  hidden: readonly string[] = [],
): Pick<OpenedWorkspace, 'useAskHost'> & { confine: ConfineOptions } {
  const { files, dataDirectory, directory, values } = settings;
  // The project's own programs need its .env, even where Kerf reads it too.
  const namedFile = values.KERF_ENV_FILE === files.repositoryEnv ? undefined : values.KERF_ENV_FILE;
  const own = [dirname(files.userJson), dataDirectory, ...(namedFile ? [namedFile] : [])];
  const guarded = own.filter((path) => !isWithin(path, directory));
  let askHost: ConfineOptions['askHost'];
  return {
    confine: {
      ...allowancesOf(policy, settings),
      network: policy.network,
      cacheDirectory: join(userFolders(settings.env).cache, 'sandbox'),
      // The settings folder may also hold skills, whose files commands need.
      denyRead: [
        ...guarded.flatMap((path) =>
          path === dirname(files.userJson) ? [files.userEnv, files.userJson] : path,
        ),
        ...hidden,
      ],
      denyWrite: [...guarded, '.mcp.json', ...hookScripts(settings.hooks, directory)],
      askHost: async (request, options) => (await askHost?.(request, options)) ?? false,
    },
    useAskHost(given) {
      askHost = given;
    },
  };
}
