import { posix } from 'node:path';
import { gitStatus } from '@kerf/sandbox/git';
import { importGraph, reachedFrom, reversed } from '../graph/import-graph.ts';
import { once } from '../memoize.ts';
import type { ImportGraph } from '../project/answers.ts';
import type { View } from '../project/view.ts';
import type { TextBefore } from './text-before.ts';
import { type TouchedName, touchedNames } from './touched-names.ts';

/** The change that is verified. The import graph is made only if something asks for it. */
export interface VerifiedChange {
  files: readonly string[];
  /** No files were named: all packages are checked, and git's changes only order and mark the results. */
  wholeProject: boolean;
  graph(): Promise<ImportGraph>;
  /** The changed files and all their dependents, nearest first. */
  reached(): Promise<readonly string[]>;
  /** The names of the declarations that it touched, and the files that mention each. */
  touched(): Promise<TouchedName[]>;
}

export async function changeOf(
  view: View,
  named: readonly string[] | undefined,
  textBefore?: TextBefore,
): Promise<VerifiedChange> {
  const files = named ?? (await uncommitted(view));
  const graph = once(() => importGraph(view));
  const reached = once(async () => {
    if (files.length === 0) return [];
    const [importers, tree] = [reversed(await graph()), await view.tree()];
    // Nothing resolves to a file that is gone, so those that still name it are found by search.
    const gone = files.filter((path) => !tree.has(path)).map((path) => posix.parse(path).name);
    return [...reachedFrom(importers, [...files, ...(await view.search(gone))])];
  });
  return {
    files,
    wholeProject: named === undefined,
    graph,
    reached,
    touched: once(async () => (textBefore ? touchedNames(view, files, textBefore) : [])),
  };
}

async function uncommitted({ memory, options }: View): Promise<string[]> {
  const status = await gitStatus(memory.workspace, { signal: options.signal });
  return status?.map(({ path }) => path) ?? [];
}
