import type { Runtime } from '../options.ts';
import { applyToFolder, changesControlFile, controlFileAmong } from '../workspaces/patches.ts';
import type { Attempt } from './attempt.ts';

/** Makes all of the winner's changes in the folder, or none of them and says why. */
export async function applyWinner(
  runtime: Runtime,
  winner: Attempt,
  patchFile: string,
): Promise<string | undefined> {
  const file = await controlFileAmong(runtime.settings, winner.turn.files);
  if (file) return changesControlFile(file);
  const refusal = await applyToFolder(runtime.settings.directory, patchFile);
  return refusal && `the folder has changed in its way (${refusal})`;
}
