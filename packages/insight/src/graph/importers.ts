import { posix } from 'node:path';
import { isBelow, stemOf } from '../files/tree.ts';
import { readJson } from '../modules/module-system.ts';
import { pathAliases } from '../modules/tsconfig.ts';
import type { View } from '../project/view.ts';
import { importsOf } from './import-graph.ts';

/** The files that import a JS or TS file, found without the whole graph: each must spell one of its names. */
export async function importersOf(view: View, path: string): Promise<string[]> {
  const files = await view.files();
  const folder = posix.dirname(path);
  const isIndex = stemOf(path) === 'index';
  const manifest = files.tree.nearest(path, 'package.json');
  const { name } = manifest ? await readJson(files, manifest) : {};
  const aliases = (await pathAliases(files)(folder)).flatMap(({ paths }) => Object.keys(paths));
  const names = [typeof name === 'string' ? name : '', ...aliases.filter((alias) => !alias.includes('*'))];
  const words = [
    `/${stemOf(isIndex ? folder : path)}`,
    ...[stemOf(path), '#', ...names].filter(Boolean).flatMap((word) => [`'${word}`, `"${word}`]),
  ];
  const below = isIndex ? files.tree.files.filter((file) => isBelow(folder, file)) : [];
  const graph = await importsOf(view, [...new Set([...(await view.search(words)), ...below])]);
  return [...graph].filter(([, edges]) => edges.some((edge) => edge.path === path)).map(([from]) => from);
}
