import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Project } from '@kerf/insight';
import { openProject } from '@kerf/insight/project';
import { languageServers } from '@kerf/language-servers';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { ValidationError } from '@kerf/schema';
import { forceRename, type Outcome } from './force-rename.ts';

export interface Sample {
  name: string;
  path: string;
  line: number;
  /** How many times the name stands before it on its line. */
  occurrence?: number;
}

type Force = (sample: Sample, to: string, passes?: () => boolean) => Promise<Outcome>;

/** A copy of a folder to rename things in, which goes when the process ends. */
export async function openCopy(
  folder: string,
  withServers = true,
): Promise<{ root: string; workspace: Workspace; project: Project; force: Force }> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'trial-')));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  const filter = (path: string): boolean => basename(path) !== 'node_modules';
  cpSync(folder, root, { recursive: true, verbatimSymlinks: true, filter });
  const packages = resolve(folder, 'node_modules');
  if (existsSync(packages)) symlinkSync(packages, join(root, 'node_modules'));
  const workspace = await openLocalWorkspace(root);
  const { compilerFor } = languageServers({ onNotice: console.error });
  const force: Force = (sample, to, passes) =>
    forceRename(workspace, compilerFor, { name: sample.name, in: placeOf(root, sample), to }, passes);
  return { root, workspace, force, project: openProject(workspace, withServers ? { compilerFor } : {}) };
}

function placeOf(root: string, { name, path, line, occurrence }: Sample): string {
  const text = readFileSync(join(root, path), 'utf8').split('\n')[line - 1] ?? '';
  const offset = occurrence === undefined ? undefined : offsetsOf(name, text)[occurrence];
  return offset === undefined ? `${path}:${line}` : `${path}:${line}:${offset + 1}`;
}

/** The files that a rename changed, or why it was refused. No rename moves a line, so samples stay valid. */
export async function tryRename(project: Project, sample: Sample, to: string): Promise<string[] | string> {
  try {
    return (await project.rename({ name: sample.name, in: placeOf(project.workspace.root, sample), to }))
      .files;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.message.split('\n').slice(0, 6).join('');
  }
}

export function offsetsOf(name: string, text: string): number[] {
  return [...text.matchAll(/#?[\w$]+/g)].filter(([word]) => word === name).map(({ index }) => index);
}

export function share(part: number, whole: number): string {
  return whole === 0 ? 'none to count' : `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
}

interface TrialArguments {
  values: {
    samples: string;
    seed: string;
    test?: string;
    verbose?: boolean;
    force?: boolean;
    'no-impact'?: boolean;
    'no-servers'?: boolean;
  };
  positionals: string[];
}

export function trialArguments(): TrialArguments {
  return parseArgs({
    allowPositionals: true,
    options: {
      samples: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      'no-impact': { type: 'boolean' },
      'no-servers': { type: 'boolean' },
      test: { type: 'string' },
      force: { type: 'boolean' },
      verbose: { type: 'boolean' },
    },
  });
}
