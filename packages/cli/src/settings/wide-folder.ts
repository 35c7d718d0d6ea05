import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import type { SessionsOptions } from '@kerf/agent';
import { ConfigError } from '@kerf/schema';
import { canAsk } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';

/** Why a folder is too wide to work in unasked, as the end of a sentence about working there. */
export function wideFolderConcern(directory: string): string | undefined {
  const home = existsSync(homedir()) ? realpathSync.native(homedir()) : homedir();
  if (directory !== '/' && !`${home}/`.startsWith(`${directory}/`)) return undefined;
  return `lets the model read and change ${directory === '/' ? 'any file on this machine' : 'all of your home folder'}`;
}

/** Asks before any work starts in the home folder or above it. */
export async function confirmFolder(directory: string, { yes }: { yes?: boolean }): Promise<void> {
  const concern = yes ? undefined : wideFolderConcern(directory);
  if (!concern) return;
  const warning = `Working in ${oneLine(directory)} ${concern}.`;
  const remedy = "Start Kerf in a project's folder, or name one with --dir";
  if (!canAsk()) throw new ConfigError(`${warning} ${remedy}. To work here all the same, pass --yes.`);
  const { askYesOrNo } = await import('./ask-to-trust.ts');
  if (!(await askYesOrNo(`${warning} Work here?`))) throw new ConfigError(`${remedy}.`);
}

/** A server has no terminal to ask on, so a session in such a folder asks at its first tool call. */
export function askingInWideFolders(options: SessionsOptions): SessionsOptions {
  return {
    ...options,
    async equip(info, workspace) {
      const equipment = await options.equip(info, workspace);
      const rootConcern = wideFolderConcern(workspace.root);
      return { ...equipment, permissions: { ...equipment.permissions, rootConcern } };
    },
  };
}
