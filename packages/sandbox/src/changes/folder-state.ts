import { posix } from 'node:path';
import { isWithin } from '../files/paths.ts';
import { toRaw } from '../repository/raw-names.ts';
import { readJson } from './change-store.ts';
import { type Disk, versionOf } from './disk.ts';
import { COPY_MAX_BYTES, type FileVersion, isFolder } from './record.ts';
import type { RecorderContext } from './recorder.ts';
import { IGNORED_FILE_MAX_BYTES, openScan, type Scan, type Sighting } from './scan.ts';
import { snapshotFiles } from './snapshot-files.ts';
import { projectLister } from './snapshots.ts';

const IGNORED_TOTAL_MAX_BYTES = 100 * 1024 * 1024;
/** What a file is counted as at least, so that the total also limits their number. */
const SMALLEST_FILE_BYTES = 4096;

type Sightings = ReadonlyMap<string, Sighting | undefined>;

/** A snapshot as it is kept for a recovery. There is a row for each file and folder, so it has no keys. */
interface Manifest {
  rows: [
    name: string,
    id: string | null,
    kind: Sighting['kind'],
    mode: number,
    ino: number,
    size: number,
    nlink: number,
    mtimeMs: number,
  ][];
  skipped: string[];
}

/** The whole folder, from just before a task's first command. */
export interface FolderState {
  /** Every file and folder at the time of the snapshot. */
  sightings: Sightings;
  scan: Scan;
  /** What had this name at the time of the snapshot. */
  versionAt(name: string): FileVersion | undefined;
  /** The version of a file that the scan has seen change, with its bytes copied if the limits allow. */
  capture(name: string, sighting: Sighting): FileVersion | undefined;
}

/** Scans the folder, and copies its files into the snapshots. */
export async function snapshotFolder(context: RecorderContext, disk: Disk): Promise<FolderState> {
  const scan = scanProject(context, disk);
  const admits = copyLimits();
  // A repository's history may hold what no snapshot may copy.
  const share = !context.privatePaths.some((path) => isWithin(context.workspace.root, path));
  let sightings: Sightings = new Map();

  const copied = await snapshotFiles(
    context.snapshots,
    async () => {
      sightings = await scan.changes();
      return filesWithin(admits, sightings);
    },
    { share },
  ).catch((error: unknown) => {
    scan.close();
    throw error;
  });
  for (const name of copied) context.onCopy(name, sightings.get(name)?.size ?? 0);
  return stateOf(context, disk, { sightings, scan }, admits);
}

/** The files that a snapshot would copy now. Among them are small ignored ones, outside dependency and build folders. */
export async function coveredFiles(context: RecorderContext, disk: Disk): Promise<string[]> {
  const scan = scanProject(context, disk);
  return [...filesWithin(copyLimits(), await scan.changes().finally(scan.close)).keys()];
}

function scanProject({ workspace, snapshots, privatePaths }: RecorderContext, disk: Disk): Scan {
  const inside = [...privatePaths, snapshots.path].filter((path) => isWithin(workspace.root, path));
  const skip = inside.map((path) => toRaw(posix.relative(workspace.root, path)));
  return openScan(disk, projectLister(snapshots), skip, snapshots.signal);
}

/** Small ignored files come first, so that they are the ones to fit within the total. */
function filesWithin(admits: CopyLimits, sightings: Sightings): Map<string, Sighting> {
  const files = new Map<string, Sighting>();
  const ignored: [string, Sighting][] = [];
  sightings.forEach((sighting, name) => {
    if (!sighting || isFolder(sighting)) return;
    if (sighting.kind === 'ignored') ignored.push([name, sighting]);
    else if (admits(name, sighting)) files.set(name, sighting);
  });
  for (const entry of ignored.sort(([, a], [, b]) => a.size - b.size))
    if (admits(...entry)) files.set(...entry);
  return files;
}

/** Stores a snapshot's list of files, for `reopenFolder`. */
export function saveFolder({ store, journal }: RecorderContext, { sightings, scan }: FolderState): void {
  if (!journal) return;
  const manifest: Manifest = { rows: [], skipped: [...scan.skipped] };
  sightings.forEach((sighting, name) => {
    if (!sighting) return;
    const { id = null, kind, mode, ino, size, nlink, mtimeMs } = sighting;
    manifest.rows.push([name, id, kind, mode, ino, size, nlink, mtimeMs]);
  });
  store.write(manifestName(journal.name), JSON.stringify(manifest));
}

/** The state that `snapshotFolder` gave to a process that has since died. Its scan starts afresh. */
export function reopenFolder(context: RecorderContext, disk: Disk): FolderState | undefined {
  const manifest = context.journal && readJson<Manifest>(context.store, manifestName(context.journal.name));
  if (!manifest) return undefined;
  const sightings = new Map<string, Sighting>();
  for (const [name, id, kind, mode, ino, size, nlink, mtimeMs] of manifest.rows) {
    sightings.set(name, { id: id ?? undefined, kind, mode, ino, size, nlink, mtimeMs, ctimeMs: 0 });
  }
  const scan = openScan(disk, projectLister(context.snapshots), manifest.skipped);
  return stateOf(context, disk, { sightings, scan }, copyLimits());
}

export function manifestName(journalName: string): string {
  return `${journalName}.snapshot`;
}

function stateOf(
  { onCopy }: RecorderContext,
  disk: Disk,
  { sightings, scan }: Pick<FolderState, 'sightings' | 'scan'>,
  admits: CopyLimits,
): FolderState {
  const uncopied = new Set<string | undefined>();
  for (const sighting of sightings.values())
    if (sighting && !sighting.id && !isFolder(sighting)) uncopied.add(versionOf(sighting).stamp);
  function versionAt(name: string): FileVersion | undefined {
    const sighting = sightings.get(name);
    return (
      sighting && {
        ...versionOf(sighting),
        id: sighting.id,
        ignored: sighting.kind !== 'visible' || undefined,
      }
    );
  }
  return {
    sightings,
    scan,
    versionAt,
    capture(name, sighting) {
      const { stamp } = versionOf(sighting);
      // A file that was not copied can still be moved back, if it is copied at its new place.
      const wasMoved = uncopied.has(stamp) && versionAt(name)?.stamp !== stamp;
      const version = disk.capture(name, sighting, wasMoved || admits(name, sighting) ? COPY_MAX_BYTES : -1);
      if (version?.id && version.id !== sightings.get(name)?.id) onCopy(name, sighting.size);
      return version && sighting.kind !== 'visible' ? { ...version, ignored: true } : version;
    },
  };
}

/** Whether a file is to be copied. An ignored one then counts towards the total. */
type CopyLimits = (name: string, sighting: Sighting) => boolean;

function copyLimits(): CopyLimits {
  const admitted = new Set<string>();
  let room = IGNORED_TOTAL_MAX_BYTES;
  return (name, { size, kind }) => {
    if (kind === 'visible') return size <= COPY_MAX_BYTES;
    if (kind === 'generated' || size > IGNORED_FILE_MAX_BYTES) return false;
    if (!admitted.has(name) && size <= room) {
      admitted.add(name);
      room -= Math.max(size, SMALLEST_FILE_BYTES);
    }
    return admitted.has(name);
  };
}
