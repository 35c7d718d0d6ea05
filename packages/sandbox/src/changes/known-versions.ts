import type { FolderState } from './folder-state.ts';
import type { FileVersion } from './record.ts';

/** The last seen version of each path, by raw name: what has been noted, and else what the snapshot holds. */
export interface KnownVersions {
  get(name: string): FileVersion | undefined;
  set(name: string, version: FileVersion | undefined): void;
  names(): Set<string>;
  /** Takes the snapshot's word for all but these names. */
  adopt(folder: FolderState, except: readonly string[]): void;
}

export function knownVersions(): KnownVersions {
  let noted = new Map<string, FileVersion | undefined>();
  let snapshot: FolderState | undefined;
  const get: KnownVersions['get'] = (name) => (noted.has(name) ? noted.get(name) : snapshot?.versionAt(name));
  return {
    get,
    set: (name, version) => void noted.set(name, version),
    names: () => new Set([...noted.keys(), ...(snapshot?.sightings.keys() ?? [])]),
    adopt(folder, except) {
      noted = new Map(except.map((name) => [name, get(name)]));
      snapshot = folder;
    },
  };
}
