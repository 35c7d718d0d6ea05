import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

export type ProjectFiles = Record<string, string | Uint8Array>;

let parent: string | undefined;

/** A new empty folder, by its real path. It is removed when the process or the test run ends. */
export function temporaryFolder(): string {
  if (!parent) {
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'test-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
    parent = made;
  }
  return mkdtempSync(join(parent, 'p'));
}

export function writeFiles(directory: string, files: ProjectFiles): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
}

/** A temporary folder that holds these files. With `git`, they are its first commit. */
export async function temporaryProject(files: ProjectFiles = {}, { git = false } = {}): Promise<string> {
  const directory = temporaryFolder();
  writeFiles(directory, files);
  if (git) {
    await runGit(directory, 'init', '--quiet', '--initial-branch=main');
    await runGit(directory, 'add', '--all');
    await runGit(directory, 'commit', '--quiet', '--allow-empty', '--message=Start');
  }
  return directory;
}

/** Runs git with none of the machine's settings, and gives its output. */
export async function runGit(directory: string, ...args: string[]): Promise<string> {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  return (await execa('git', [...identity, ...args], { cwd: directory, env, extendEnv: false })).stdout;
}
