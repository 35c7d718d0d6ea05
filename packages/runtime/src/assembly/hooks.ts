import { commandHooks } from '@kerf/extensions';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import type { Hooks } from '@kerf/schema';
import type { Runtime } from '../options.ts';

/** The hooks in the settings, then the caller's. The user trusted their commands, so those run on this host. */
export async function openHooks(
  { settings, options }: Runtime,
  { root }: Workspace,
): Promise<{ hooks: Hooks[]; dispose?(): Promise<void> }> {
  const own = [options.hooks ?? []].flat();
  if (Object.keys(settings.hooks).length === 0) return { hooks: own };
  const workspace = await openLocalWorkspace(settings.directory, { passEnv: settings.passEnv });
  return {
    hooks: [...commandHooks(settings.hooks, { workspace, root }), ...own],
    dispose: workspace.dispose,
  };
}
