import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@kerf/schema/utils';
import { chooseModel, howToSetModel } from '../settings/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import { listModels } from './list-models.ts';

const TIMEOUT_MS = 10_000;
const MODELS_NAMED = 5;

export interface Check {
  name: string;
  /** Kerf works without what gets a `warning`. */
  status: 'ok' | 'warning' | 'failed';
  found: string;
  remedy?: string;
}

export async function checkEndpoint(settings: Settings): Promise<Check> {
  const name = 'endpoint';
  const model = chooseModel(settings);
  if (!model) return { name, status: 'warning', found: 'no model is set', remedy: howToSetModel(settings) };
  const listing = await listModels(model);
  if ('problem' in listing) {
    return {
      name,
      status: listing.isCertain ? 'failed' : 'warning',
      found: listing.problem,
      remedy: listing.remedy,
    };
  }
  const { modelID, baseURL, provider } = model;
  if (listing.models.includes(modelID))
    return { name, status: 'ok', found: `${baseURL.host} serves ${modelID}` };
  const listed = listing.models.slice(0, MODELS_NAMED).join(', ') || 'none';
  const remedy = `Check ${provider}_MODEL, unless it is an alias. Among those listed: ${listed}.`;
  return { name, status: 'warning', found: `${baseURL.host} answers, but does not list ${modelID}`, remedy };
}

/** Before it, `ls-files --ignored --directory` does not look into untracked folders. */
const OLDEST_GIT = '2.32';

export async function checkGit(): Promise<Check> {
  const version = await versionOf('git');
  if (version && version.localeCompare(`git version ${OLDEST_GIT}`, 'en', { numeric: true }) < 0) {
    const remedy = `Install git ${OLDEST_GIT} or later. With this one, undoing a change to .gitignore can remove files that it ignored.`;
    return { name: 'git', status: 'warning', found: version, remedy };
  }
  if (version) return { name: 'git', status: 'ok', found: version };
  const remedy = "Install git. Without it there is no undo, and a diff misses the shell's changes.";
  return { name: 'git', status: 'failed', found: 'not found', remedy };
}

export async function checkRipgrep(): Promise<Check> {
  const own = await import('@vscode/ripgrep').then(({ rgPath }) => versionOf(rgPath)).catch(() => undefined);
  const version = own ?? (await versionOf('rg'));
  if (version) return { name: 'ripgrep', status: 'ok', found: version };
  const remedy = 'Install ripgrep. Until then, search uses git grep or grep, which are slower.';
  return { name: 'ripgrep', status: 'warning', found: 'not found', remedy };
}

export function checkDataFolder({ dataDirectory }: Settings): Check {
  const name = 'data folder';
  let nearest = dataDirectory;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/`, constants.W_OK | constants.X_OK);
    return { name, status: 'ok', found: dataDirectory };
  } catch (error) {
    return {
      name,
      status: 'failed',
      found: messageOf(error),
      remedy: 'Set KERF_DATA_DIR to a folder that you can write.',
    };
  }
}

async function versionOf(program: string): Promise<string | undefined> {
  try {
    return (await promisify(execFile)(program, ['--version'], { timeout: TIMEOUT_MS })).stdout.split(
      '\n',
      1,
    )[0];
  } catch {
    return undefined;
  }
}
