import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Project } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ValidationError } from '@kerf/schema';

export interface Sample {
  name: string;
  path: string;
  line: number;
}

/** A copy of a folder to rename things in, which goes when the process ends. */
export async function openCopy(folder: string): Promise<{ root: string; project: Project }> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'trial-')));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  const filter = (path: string): boolean => basename(path) !== 'node_modules';
  cpSync(folder, root, { recursive: true, verbatimSymlinks: true, filter });
  const packages = resolve(folder, 'node_modules');
  if (existsSync(packages)) symlinkSync(packages, join(root, 'node_modules'));
  return { root, project: openProject(await openLocalWorkspace(root)) };
}

/** The files that a rename changed, or why it was refused. No rename moves a line, so samples stay valid. */
export async function tryRename(
  project: Project,
  { name, path, line }: Sample,
  to: string,
): Promise<string[] | string> {
  try {
    return (await project.rename({ name, in: `${path}:${line}`, to })).files;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.message.split('\n').slice(0, 3).join('');
  }
}

export function share(part: number, whole: number): string {
  return whole === 0 ? 'none to count' : `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
}

interface TrialArguments {
  values: { samples: string; seed: string; verbose?: boolean };
  positionals: string[];
}

export function trialArguments(): TrialArguments {
  return parseArgs({
    allowPositionals: true,
    options: {
      samples: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      verbose: { type: 'boolean' },
    },
  });
}
