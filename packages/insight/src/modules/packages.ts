import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import { type Files, type Json, objectOf, readJson, stringsIn } from './module-system.ts';
import { matchPatterns, probe, sourceOfTarget } from './script-files.ts';

export interface Package {
  folder: string;
  manifest: Json;
}

export function readPackages(files: Files): Promise<Package[]> {
  const manifests = files.tree.files.filter(
    (path) => path === 'package.json' || path.endsWith('/package.json'),
  );
  return Promise.all(
    manifests.map(async (path) => ({ folder: posix.dirname(path), manifest: await readJson(files, path) })),
  );
}

export function tableOf(value: unknown): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(objectOf(value)).map(([name, targets]) => [name, stringsIn(targets)]),
  );
}

export function exportsOf({ manifest }: Package): Record<string, string[]> {
  const { exports, source, module, main, types, typings } = manifest;
  if (Object.keys(objectOf(exports)).some((key) => key.startsWith('.'))) return tableOf(exports);
  return { '.': stringsIn(exports ?? [source, module, main, types, typings]) };
}

/** The source files behind `.` or `./subpath` of a package. */
export function sourcesOf(tree: Tree, found: Package, subpath: string): string[] {
  const targets = matchPatterns(exportsOf(found), subpath) ?? [];
  const sources = targets.flatMap((target) => sourceOfTarget(tree, found.folder, target) ?? []);
  if (sources.length > 0) return [...new Set(sources)];
  const guess =
    probe(tree, posix.join(found.folder, subpath)) ?? sourceOfTarget(tree, found.folder, `dist/${subpath}`);
  return guess ? [guess] : [];
}
