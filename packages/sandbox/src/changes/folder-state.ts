import { posix } from 'node:path';
import { isWithin } from '../files/paths.ts';
import { toRaw } from '../repository/raw-names.ts';
import { readJson } from './change-store.ts';
import { type Disk, versionOf } from './disk.ts';
import { COPY_MAX_BYTES, type FileVersion } from './record.ts';
import type { RecorderContext } from './recorder.ts';
import { IGNORED_FILE_MAX_BYTES, openScan, type Scan, type Sighting } from './scan.ts';
import { listProject, takeSnapshot } from './snapshots.ts';

const IGNORED_TOTAL_MAX_BYTES = 100 * 1024 * 1024;
/** What a file is counted as at least, so that the total also limits their number. */
const SMALLEST_FILE_BYTES = 4096;

/** A snapshot as it is kept for a recovery. */
interface Manifest {
  versions: [string, FileVersion][];
  skipped: string[];
}

/** The whole folder, from just before a task's first command. */
export interface FolderState {
  /** Every file and folder at the time of the snapshot. */
  versions: Map<string, FileVersion>;
  scan: Scan;
  /** The version of a file that the scan has seen change, with its bytes copied if the limits allow. */
  capture(name: string, sighting: Sighting): FileVersion | undefined;
}

/** Scans the folder, and copies its files into the snapshots. */
export async function snapshotFolder(context: RecorderContext, disk: Disk): Promise<FolderState> {
  const { snapshots } = context;
  const scan = scanProject(context, disk);
  const admits = copyLimits();
  // A repository's history may hold what no snapshot may copy.
  const share = !context.privatePaths.some((path) => isWithin(context.workspace.root, path));
  let sightings: [string, Sighting][] = [];

  const { files, previous } = await takeSnapshot(
    snapshots,
    async () => {
      sightings = [...(await scan.changes())].filter(
        (entry): entry is [string, Sighting] => entry[1] !== undefined,
      );
      const sizes = new Map(sightings.map(([name, { stats }]) => [name, stats.size]));
      return { files: filesWithin(admits, sightings), ignored: [], sizes };
    },
    { share },
  ).catch((error: unknown) => {
    scan.close();
    throw error;
  });

  const versions = new Map<string, FileVersion>();
  for (const [name, { stats, kind }] of sightings) {
    const id = files.get(name);
    versions.set(name, { ...versionOf(stats), id, ignored: kind !== 'visible' || undefined });
    if (id && id !== previous.get(name)) context.onCopy(name, stats.size);
  }
  return stateOf(context, disk, { versions, scan }, admits);
}

/** The files that a snapshot would copy now. Among them are small ignored ones, outside dependency and build folders. */
export async function coveredFiles(context: RecorderContext, disk: Disk): Promise<string[]> {
  const scan = scanProject(context, disk);
  return filesWithin(copyLimits(), [...(await scan.changes().finally(scan.close))]);
}

function scanProject({ workspace, snapshots, privatePaths }: RecorderContext, disk: Disk): Scan {
  const inside = [...privatePaths, snapshots.path].filter((path) => isWithin(workspace.root, path));
  const skip = inside.map((path) => toRaw(posix.relative(workspace.root, path)));
  return openScan(disk, (entry) => listProject(snapshots, entry), skip, snapshots.signal);
}

/** Small ignored files come first, so that they are the ones to fit within the total. */
function filesWithin(admits: CopyLimits, sightings: readonly [string, Sighting | undefined][]): string[] {
  const files = sightings.filter(
    (entry): entry is [string, Sighting] => entry[1]?.stats.isDirectory() === false,
  );
  const { visible = [], ignored = [] } = Object.groupBy(files, (entry) => entry[1].kind);
  return visible
    .concat(ignored.sort(([, a], [, b]) => a.stats.size - b.stats.size))
    .filter((entry) => admits(...entry))
    .map((entry) => entry[0]);
}

/** Stores a snapshot's list of files, for `reopenFolder`. */
export function saveFolder({ store, journal }: RecorderContext, { versions, scan }: FolderState): void {
  const manifest: Manifest = { versions: [...versions], skipped: [...scan.skipped] };
  if (journal) store.write(manifestName(journal.name), JSON.stringify(manifest));
}

/** The state that `snapshotFolder` gave to a process that has since died. Its scan starts afresh. */
export function reopenFolder(context: RecorderContext, disk: Disk): FolderState | undefined {
  const manifest = context.journal && readJson<Manifest>(context.store, manifestName(context.journal.name));
  if (!manifest) return undefined;
  const scan = openScan(disk, (entry) => listProject(context.snapshots, entry), manifest.skipped);
  return stateOf(context, disk, { versions: new Map(manifest.versions), scan }, copyLimits());
}

export function manifestName(journalName: string): string {
  return `${journalName}.snapshot`;
}

function stateOf(
  { onCopy }: RecorderContext,
  disk: Disk,
  { versions, scan }: Omit<FolderState, 'capture'>,
  admits: CopyLimits,
): FolderState {
  const uncopied = new Set(versions.values().flatMap(({ id, stamp }) => (stamp && !id ? [stamp] : [])));
  return {
    versions,
    scan,
    capture(name, sighting) {
      const { stats, kind } = sighting;
      const { stamp = '' } = versionOf(stats);
      // A file that was not copied can still be moved back, if it is copied at its new place.
      const wasMoved = uncopied.has(stamp) && versions.get(name)?.stamp !== stamp;
      const version = disk.capture(name, stats, wasMoved || admits(name, sighting) ? COPY_MAX_BYTES : -1);
      if (version?.id && version.id !== versions.get(name)?.id) onCopy(name, stats.size);
      return version && kind !== 'visible' ? { ...version, ignored: true } : version;
    },
  };
}

/** Whether a file is to be copied. An ignored one then counts towards the total. */
type CopyLimits = (name: string, sighting: Sighting) => boolean;

function copyLimits(): CopyLimits {
  const admitted = new Set<string>();
  let room = IGNORED_TOTAL_MAX_BYTES;
  return (name, { stats: { size }, kind }) => {
    if (kind === 'visible') return size <= COPY_MAX_BYTES;
    if (kind === 'generated' || size > IGNORED_FILE_MAX_BYTES) return false;
    if (!admitted.has(name) && size <= room) {
      admitted.add(name);
      room -= Math.max(size, SMALLEST_FILE_BYTES);
    }
    return admitted.has(name);
  };
}
