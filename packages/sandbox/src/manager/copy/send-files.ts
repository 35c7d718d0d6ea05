import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SandboxError } from '@kerf/schema';
import { gitFiles, gitPlaceOf } from '../../repository/listing/git-files.ts';
import { walkFiles } from '../../repository/listing/list-files.ts';
import { fromRaw, namesInput, toRaw } from '../../repository/raw-names.ts';
import type { Workspace } from '../../workspace.ts';
import { stageRepository } from './stage-repository.ts';
import { withStagingFolder } from './staging-folder.ts';
import { startOnHost, stderrSummary } from './start-on-host.ts';

interface Parcel {
  folder: string;
  /** Raw names, relative to `folder`. A folder among them is sent whole. */
  paths: readonly string[];
  signal?: AbortSignal;
}

/** Copies files of the host to the same paths under a workspace's root, with their modes. A link stays a link. */
export async function sendFiles(workspace: Workspace, parcel: Parcel): Promise<void> {
  if (parcel.paths.length === 0) return;
  const { exitCode } = await workspace.exec(['sh', '-c', 'command -v tar'], { signal: parcel.signal });
  await (exitCode === 0 ? sendArchive(workspace, parcel) : sendEach(workspace, parcel));
}

async function sendArchive(workspace: Workspace, { folder, paths, signal }: Parcel): Promise<void> {
  const unpacker = await workspace.spawn(['tar', '-xof', '-'], { signal });
  try {
    // The variable keeps macOS from adding a ._ file for each file.
    const env = { PATH: process.env.PATH, COPYFILE_DISABLE: '1' };
    const packer = startOnHost('tar', ['-cf', '-', '--null', '-T', '-'], { cwd: folder, env, signal });
    packer.child.stdin.end(namesInput(paths.map((path) => `./${path}`)));
    packer.child.stdout.pipe(unpacker.stdin.on('error', () => {}));
    unpacker.stdout.resume();
    const [packed, exitCode, complaint] = await Promise.all([
      packer.result,
      // The rest is discarded, or a tar that stops reading early would block the one that writes.
      unpacker.exited.finally(() => packer.child.stdout.unpipe().resume()),
      text(unpacker.stderr),
    ]);
    if (packed.exitCode !== 0 || exitCode !== 0) throw notCopied(packed.stderr || complaint);
  } finally {
    await unpacker.kill().catch(() => {});
  }
}

/** For an image that has no tar. */
async function sendEach(workspace: Workspace, { folder, paths, signal }: Parcel): Promise<void> {
  const run = async (...argv: string[]): Promise<void> => {
    const { exitCode, stderr } = await workspace.exec(argv, { signal });
    if (exitCode !== 0) throw notCopied(stderr);
  };
  for (const path of paths.map(fromRaw)) {
    signal?.throwIfAborted();
    const source = join(folder, path);
    const stat = await lstat(source);
    if (stat.isFile()) {
      await workspace.writeFile(path, await readFile(source), { mode: stat.mode & 0o777 });
    } else if (stat.isDirectory()) {
      const inside = (await readdir(source)).map((name) => toRaw(join(path, name)));
      if (inside.length === 0) await run('mkdir', '-p', '--', path);
      await sendEach(workspace, { folder, paths: inside, signal });
    } else if (stat.isSymbolicLink()) {
      await run('mkdir', '-p', '--', dirname(path));
      await run('ln', '-s', '--', await readlink(source), path);
    }
  }
}

function notCopied(stderr: string): SandboxError {
  return new SandboxError(`Can't copy the files into the workspace: ${stderrSummary(stderr)}`);
}

/** Copies a folder of the host into a workspace, with uncommitted work and without ignored files. */
export async function copyFolderIn(
  source: Workspace,
  target: Workspace,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  const folder = source.hostRoot;
  if (folder === undefined)
    throw new SandboxError(`The workspace ${source.id} is not a folder of this host.`);
  const place = await gitPlaceOf(source, '.', signal);
  const listing = place && (await gitFiles(source, place, { signal }));
  const paths = listing?.files ?? (await walkFiles(source, '.', { signal })).map(toRaw);
  // Confinement would take `.kerf` and a half-written `.git` for a command's work. An empty folder has no links to follow.
  const isEmpty = target.hostRoot !== undefined && (await readdir(target.hostRoot)).length === 0;
  const receiver = (isEmpty && target.confinement?.unconfined) || target;
  // The repository goes first, so that none of the project's programs is there yet when tar is looked up.
  if (listing)
    await withStagingFolder(async (staging) => {
      await stageRepository(source, staging, signal);
      await sendFiles(receiver, { folder: staging, paths: ['.git'], signal });
    });
  await sendFiles(receiver, { folder, paths, signal });
}
