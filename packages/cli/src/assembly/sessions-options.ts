import type { SessionsOptions } from '@kerf/agent';
import { inspectSettings, loadSettings, type Settings } from '../settings/load.ts';
import type { Choices } from './choices.ts';
import { ignoreDataFolder } from './ignore-data-folder.ts';

/**
 * The one place where settings become sessions. Each session is equipped from the settings of its own folder, as
 * they are then. Tools and models are loaded only when a session needs them, and `stop` gives that up.
 */
export function sessionsOptions(
  { dataDirectory }: Settings,
  choices: Choices = {},
  stop?: { readonly signal: AbortSignal },
): SessionsOptions {
  return {
    dataDirectory,
    async openWorkspace(info) {
      ignoreDataFolder(dataDirectory, info.directory);
      const { openLocalWorkspace } = await import('@kerf/sandbox-local');
      // A bad setting is reported when the session is equipped, and must not stand in the way of an undo.
      return openLocalWorkspace(info.directory, { passEnv: inspectSettings(info.directory).passEnv });
    },
    async equip(info, workspace) {
      const { equip } = await import('./equip.ts');
      return equip({
        settings: loadSettings(info.directory),
        choices,
        info,
        workspace,
        signal: stop?.signal,
      });
    },
  };
}
