import { hash } from 'node:crypto';
import { contentStamp, inBatches } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import { isInPackage } from '../modules/resolve-import.ts';
import type { ImportEdge, ImportGraph } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import { isScanned, scanFile } from '../syntax/scan.ts';
import { scanText } from '../syntax/script/scan-script.ts';
import type { Import, ImportScan } from '../syntax/unit.ts';
import { reachable } from './reachable.ts';

/** Rescanning this share of the files costs less than writing the cache. */
const UNSAVED_SHARE = 0.005;

type Scans = ReadonlyMap<string, ImportScan>;

/** The imports of all files. */
export async function importGraph(view: View): Promise<ImportGraph> {
  const { files } = await view.tree();
  const state = stateOf(view, files);
  if (!state) return importsOf(view, files);
  const graphs = await view.memory.graphs.load();
  const known = graphs.get(state);
  if (known) return new Map(known);
  const graph = await importsOf(view, files);
  graphs.clear();
  graphs.set(state, [...graph]);
  await view.memory.graphs.save();
  return graph;
}

/** A value that changes whenever the graph could, if one can be had without reading a file. */
function stateOf({ disk }: View, files: readonly string[]): string | undefined {
  const stamps = files.map((path) =>
    isScanned(path) || /\.(json|toml|mod)$/.test(path) ? disk.stamp(path) : '',
  );
  return stamps.includes(undefined) ? undefined : hash('sha1', `${files.join('\0')}\0${stamps.join()}`);
}

export async function importsOf(view: View, paths: readonly string[]): Promise<Map<string, ImportEdge[]>> {
  const scans = await scanFiles(view, paths);
  const graph = new Map<string, ImportEdge[]>();
  for (const from of paths) {
    const scan = scans.get(from);
    if (!scan || scan.imports.length === 0) continue;
    const edges = new Map<string, ImportEdge>();
    for (const request of scan.imports) {
      const files = await view.resolve(from, request.specifier, scan.package?.mentions ?? request.names);
      if (typeof files === 'string') continue;
      for (const path of files) {
        const edge = path === from ? undefined : edgeTo(path, request, from, scans);
        const known = edges.get(path);
        if (edge && known) {
          known.names.push(...edge.names);
          known.typeOnly &&= edge.typeOnly;
        } else if (edge) edges.set(path, edge);
      }
    }
    for (const edge of edges.values()) edge.names = [...new Set(edge.names)].filter((name) => name !== '*');
    if (edges.size > 0) graph.set(from, [...edges.values()]);
  }
  return graph;
}

function edgeTo(
  path: string,
  { specifier, names, typeOnly }: Import,
  from: string,
  scans: Scans,
): ImportEdge | undefined {
  const [own, target] = [scans.get(from)?.package, scans.get(path)];
  if (!own || !target?.package) {
    const takesTypes = names.length > 0 && names.every((name) => target?.types?.includes(name));
    return { path, names: [...names], typeOnly: Boolean(typeOnly) || takesTypes };
  }
  if (!isInPackage(from, specifier, own.name, target.package.name)) return undefined;
  if (familyOf(from) === 'go' && path.endsWith('_test.go') && !from.endsWith('_test.go')) return undefined;
  const used = target.package.declares.filter((name) => own.mentions.includes(name));
  const runsAtStart = specifier !== '.' && target.package.declares.includes('init');
  return used.length > 0 || runsAtStart ? { path, names: used, typeOnly: false } : undefined;
}

/** The files, and all that their edges lead to, nearest first. */
export function reachedFrom(graph: ImportGraph, files: Iterable<string>): Set<string> {
  return reachable(files, (file) => graph.get(file)?.map(({ path }) => path));
}

/** For each file, the edges that lead to it, with `path` as the importer. */
export function reversed(graph: ImportGraph): ImportGraph {
  const importers = new Map<string, ImportEdge[]>();
  for (const [from, edges] of graph) {
    for (const edge of edges) {
      const list = importers.get(edge.path) ?? [];
      list.push({ path: from, names: edge.names, typeOnly: edge.typeOnly });
      importers.set(edge.path, list);
    }
  }
  return importers;
}

/** The imports of each file, parsing only those that changed since they were last scanned. */
async function scanFiles(
  { memory, disk, options, tree }: View,
  paths: readonly string[],
): Promise<Map<string, ImportScan>> {
  const cached = await memory.scans.load();
  const scanned = paths.filter(isScanned);
  const scans = new Map<string, ImportScan>();
  const stale = scanned.filter((path) => {
    const entry = cached.get(path);
    if (entry && entry.stamp === disk.stamp(path)) scans.set(path, entry.scan);
    return !scans.has(path);
  });
  let changed = 0;
  for await (const batch of inBatches(stale, options)) {
    for (const source of await disk.read(batch)) {
      if (!source) continue;
      const { path, text, obstacle } = source;
      const stamp = disk.stamp(path) ?? contentStamp(source);
      let entry = cached.get(path);
      if (entry?.stamp !== stamp) {
        entry = { stamp, scan: obstacle ? structuredClone(scanText(text)) : await scanFile(path, text) };
        cached.set(path, entry);
        changed++;
      }
      scans.set(path, entry.scan);
    }
  }
  if (changed > cached.size * UNSAVED_SHARE) {
    const { has } = await tree();
    for (const path of cached.keys()) if (!has(path)) cached.delete(path);
    await memory.scans.save();
  }
  return scans;
}
