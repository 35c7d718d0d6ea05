import { execFile } from 'node:child_process';
import {
  existsSync,
  globSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Workspace } from '@kerf/sandbox';
import { isWithin } from '@kerf/sandbox/files';
import { git } from '@kerf/sandbox/git';
import { sendFiles } from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';

/** An ignored file or folder above this size is taken for data or a cache, unless it holds dependencies. */
const SMALL_BYTES = 32 * 1024 * 1024;
const SMALL_FILES = 5000;
const PACKAGE_FOLDERS = ['node_modules', 'vendor'];
const USUAL_FOLDERS = [...PACKAGE_FOLDERS, '.venv', 'venv'];
/** These would say that a build is up to date, or lead to the original's code. */
const STALE = /(^|\/)(__pycache__|\.kerf|[^/]*\.tsbuildinfo)$/;
/** Where installers write the project's own path: scripts, editable installs and pnpm's state. */
const NAMES_ITS_FOLDER = [
  '{bin,.bin}/*',
  'pyvenv.cfg',
  'lib/*/site-packages/{*.pth,*.egg-link,_*editable*.py}',
  '{.modules.yaml,.pnpm-workspace-state*.json}',
];
const SCRIPT_MAX_BYTES = 4 * 1024 * 1024;
/** Both share blocks with the original where the file system can. */
const COPY_FLAGS = process.platform === 'darwin' ? ['-cpPR'] : ['-a', '--reflink=auto'];

/** The installed dependencies, or those and the small files that a build may need, such as generated code. */
export type IgnoredFiles = 'installed' | 'needed';

/**
 * Gives a new copy of a folder what git ignores and its checks need. A container gets only packages, as the rest
 * may hold secrets or this host's paths. Nothing that holds or lies in one of `hidden` is copied.
 */
export async function copyDependencies(
  source: Workspace,
  copy: Workspace,
  { ignored, hidden, signal }: { ignored: IgnoredFiles; hidden: readonly string[]; signal?: AbortSignal },
): Promise<void> {
  const { root } = source;
  const paths = (await ignoredPaths(source, signal)).filter((path) => {
    const absolute = join(root, path);
    const overlaps = (place: string): boolean => isWithin(absolute, place) || isWithin(place, absolute);
    return !STALE.test(path) && !hidden.some((place) => !isWithin(place, root) && overlaps(place));
  });
  const target = copy.hostRoot;
  if (target === undefined) {
    const names = paths.filter(holdsPackages).map((path) => Buffer.from(path).toString('latin1'));
    return sendFiles(copy, { folder: root, paths: names, signal });
  }
  // These come with the folder's own files where nothing ignores them.
  const installed = new Set(USUAL_FOLDERS.map((name) => join(target, name)));
  for (const path of paths) {
    const [from, to] = [join(root, path), join(target, path)];
    const isInstalled = holdsPackages(path) || existsSync(join(from, 'pyvenv.cfg'));
    if (existsSync(to) || !(isInstalled || (ignored === 'needed' && isSmall(from)))) continue;
    mkdirSync(dirname(to), { recursive: true });
    await promisify(execFile)('cp', [...COPY_FLAGS, from, to], { signal }).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (isInstalled) throw new SandboxError(`Can't copy ${path} into the workspace: ${messageOf(error)}`);
    });
    if (isInstalled) installed.add(to);
  }
  for (const folder of installed) relocate(folder, root, target);
}

function holdsPackages(path: string): boolean {
  return PACKAGE_FOLDERS.includes(basename(path));
}

async function ignoredPaths(source: Workspace, signal?: AbortSignal): Promise<string[]> {
  const flags = ['--others', '--ignored', '--exclude-standard', '--directory', '-z'];
  const { exitCode, stdout } = await git(source, ['ls-files', ...flags], { signal });
  // Outside a repository, these are what the copy of the folder leaves out.
  if (exitCode !== 0) return USUAL_FOLDERS.filter((name) => existsSync(join(source.root, name)));
  return stdout.split('\0').flatMap((path) => path.replace(/\/$/, '') || []);
}

function isSmall(path: string): boolean {
  const queue = [path];
  let bytes = 0;
  try {
    for (const each of queue) {
      const stat = lstatSync(each);
      bytes += stat.size;
      if (stat.isDirectory()) for (const name of readdirSync(each)) queue.push(join(each, name));
      if (bytes > SMALL_BYTES || queue.length > SMALL_FILES) return false;
    }
    return true;
  } catch {
    // It is unreadable or it is changing, and the checks may do without it.
    return false;
  }
}

/** Without this, the copy's tests would run the original's code. */
function relocate(folder: string, root: string, target: string): void {
  // A link leads out of the copy, to files that must not be written.
  const isOwn = (path: string): boolean =>
    path === dirname(folder) || (!lstatSync(path).isSymbolicLink() && isOwn(dirname(path)));
  const [before, after] = [root, target].map((path) => Buffer.from(path).toString('latin1')) as [
    string,
    string,
  ];
  for (const name of globSync(NAMES_ITS_FOLDER, { cwd: folder })) {
    const file = join(folder, name);
    const stat = lstatSync(file);
    if (!stat.isFile() || stat.size > SCRIPT_MAX_BYTES || !isOwn(file)) continue;
    const text = readFileSync(file, 'latin1');
    if (text.includes('\0') || !text.includes(before)) continue;
    const isWhole = (at: number): boolean => !/[\w.-]/.test(text.charAt(at + before.length));
    writeFileSync(
      file,
      text.replaceAll(before, (_, at) => (isWhole(at) ? after : before)),
      'latin1',
    );
  }
}
