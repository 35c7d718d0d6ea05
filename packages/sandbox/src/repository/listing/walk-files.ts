import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../../workspace.ts';
import { splitNames } from '../git.ts';
import { foldersAbove } from '../raw-names.ts';
import { GENERATED_FOLDERS, isInGitFolder } from './generated-folders.ts';
import { readIgnoreRules } from './ignore-rules.ts';

const WALK_MAX_FILES = 500_000;

/** The files below a folder, found without git, and named as the folder is: from the root, or absolutely. */
export async function walkFiles(
  workspace: Workspace,
  directory: string,
  { includeIgnored, signal }: { includeIgnored?: boolean; signal?: AbortSignal },
): Promise<string[]> {
  const [top, start] = posix.isAbsolute(directory) ? [directory, '.'] : ['.', directory];
  const skip = includeIgnored ? ['.git'] : ['.git', ...GENERATED_FOLDERS];
  if (start.split('/').some((name) => skip.includes(name))) return [];
  const prefix = start === '.' ? '' : `${start}/`;
  let files = (await walk(workspace, directory, skip, signal))
    .filter((name) => !isInGitFolder(name))
    .map((name) => prefix + name);
  if (!includeIgnored) {
    const above = start === '.' ? [] : ['.', ...foldersAbove(start)];
    const isIgnored = await readIgnoreRules(workspace, top, [
      ...above.map((folder) => posix.join(folder, '.gitignore')),
      ...files.filter((path) => posix.basename(path) === '.gitignore'),
    ]);
    files = files.filter((path) => !isIgnored(path));
  }
  return top === '.' ? files : files.map((path) => posix.join(top, path));
}

async function walk(
  workspace: Workspace,
  directory: string,
  skip: readonly string[],
  signal: AbortSignal | undefined,
): Promise<string[]> {
  const tooMany = (): SandboxError =>
    new SandboxError(
      `${directory === '.' ? 'The workspace' : directory} holds over ${WALK_MAX_FILES} files. Give a folder inside it as path.`,
    );
  if (workspace.walk) {
    const names: string[] = [];
    for await (const name of workspace.walk(directory, { skip })) {
      signal?.throwIfAborted();
      if (names.push(name) > WALK_MAX_FILES) throw tooMany();
    }
    return names;
  }
  const skipped = skip.flatMap((name) => ['-o', '-name', name]).slice(1);
  const kinds = ['(', '-type', 'f', '-o', '-type', 'l', ')'];
  const find = ['find', '.', '-type', 'd', '(', ...skipped, ')', '-prune', '-o', ...kinds, '-print0'];
  // A folder that can't be read fails the command, and the rest is still right.
  const { stdout, stderr, truncated, exitCode } = await workspace.exec(find, { cwd: directory, signal });
  if (exitCode !== 0 && stdout === '')
    throw new SandboxError(`Could not list the files: ${stderr.slice(0, 300).trim()}`);
  const names = splitNames(stdout);
  if (truncated || names.length > WALK_MAX_FILES) throw tooMany();
  return names.map((name) => name.slice(2));
}
