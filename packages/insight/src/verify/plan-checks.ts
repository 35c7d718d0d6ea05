import { posix } from 'node:path';
import { manifestOf } from '../commands/find-commands.ts';
import { kindOf } from '../files/languages.ts';
import { foldersAbove, isBelow } from '../files/tree.ts';
import { type Files, readJson } from '../modules/module-system.ts';
import type { ImportGraph, PackageCommands } from '../project/answers.ts';
import type { PlannedCheck } from '../project/project.ts';
import type { VerifiedChange } from './change.ts';
import type { Check } from './check.ts';
import { narrowedCheck } from './check.ts';
import { narrower, nearestTests } from './nearest-tests.ts';

const JVM = /\.(java|kt|scala|groovy)$/;
const SOURCES: Readonly<Record<string, RegExp>> = {
  'package.json': /\.([cm]?[jt]sx?|vue|svelte)$/,
  'pyproject.toml': /\.pyi?$/,
  'go.mod': /\.go$/,
  'Cargo.toml': /\.rs$/,
  'pom.xml': JVM,
  'build.gradle': JVM,
  'build.gradle.kts': JVM,
};

export interface Plan {
  planned: Check[];
  change: VerifiedChange;
  packages: PackageCommands[];
}

/** These runners compile what they need themselves. */
const STANDALONE_BUILDS = ['pyproject.toml', 'go.mod', 'Cargo.toml'];

/**
 * Plans the commands to run, in order: the builds that tests need, each after its dependencies, the nearest tests,
 * the other builds, and all the tests.
 */
export async function planChecks(
  files: Files,
  packages: readonly PackageCommands[],
  kinds: readonly PlannedCheck['kind'][],
  change: VerifiedChange,
): Promise<Check[]> {
  const checks: Check[] = [];
  for (const kind of kinds) {
    const able = packages.filter((entry) => entry[kind] && (kind === 'build' || mayHaveTests(files, entry)));
    const ownersOf = ownership(able);
    // A lone package needs no import graph: it holds a changed file, or the change is shared.
    const reached = able.length > 1 ? await change.reached() : change.files;
    const near = new Set(reached.flatMap(ownersOf));
    // A shared file outside every package, such as a base tsconfig, may bear on all of them.
    const isShared = change.files.some((path) => ownersOf(path).length === 0 && kindOf(path) !== 'docs');
    const chosen =
      change.wholeProject || isShared
        ? await withoutMembers(files, kind, [...new Set([...near, ...able])])
        : [...near];
    const isOrdered = kind === 'build' && chosen.length > 1;
    const ordered = isOrdered ? neededFirst(chosen, await change.graph(), ownersOf) : chosen;
    for (const entry of ordered) {
      const { directory, build, typecheck, test = '' } = entry;
      const manifest = manifestOf(entry);
      if (kind === 'build') {
        const isStandalone = STANDALONE_BUILDS.includes(manifest);
        for (const command of [build, typecheck])
          if (command) checks.push({ kind, command, directory, isStandalone });
        continue;
      }
      const covers = (path: string): boolean =>
        isBelow(directory, path) && (SOURCES[manifest]?.test(path) ?? true);
      const whole: Check = { kind, command: test, directory, covers, narrowTo: await narrower(files, entry) };
      const nearest = await nearestTests(files.tree, entry, change, (path) => ownersOf(path).includes(entry));
      const narrowed = narrowedCheck(whole, nearest);
      checks.push(...(narrowed ? [narrowed, whole] : [whole]));
    }
  }
  const stageOf = ({ kind, isStandalone, narrowing }: Check): number =>
    kind === 'build' ? (isStandalone ? 2 : 0) : narrowing ? 1 : 3;
  return checks.sort((a, b) => stageOf(a) - stageOf(b));
}

/** Maven and Gradle pass in silence when there is no test. Other runners say so in their output. */
function mayHaveTests({ tree }: Files, entry: PackageCommands): boolean {
  if (SOURCES[manifestOf(entry)] !== JVM) return true;
  return tree.files.some(
    (path) => JVM.test(path) && isBelow(entry.directory, path) && kindOf(path) === 'test',
  );
}

/** The builds of the npm packages that the one in `directory` imports, which a fresh copy of the tree lacks. */
export async function neededBuilds(
  packages: readonly PackageCommands[],
  directory: string,
  change: VerifiedChange,
): Promise<PlannedCheck[]> {
  const scripted = packages.filter((entry) => manifestOf(entry) === 'package.json');
  const own = scripted.find((entry) => entry.directory === directory);
  if (!own || scripted.length === 1) return [];
  const ordered = neededFirst([...new Set([own, ...scripted])], await change.graph(), ownership(scripted));
  return ordered
    .slice(0, ordered.indexOf(own))
    .flatMap(({ build, directory }) => (build ? { kind: 'build' as const, command: build, directory } : []));
}

type OwnersOf = (path: string) => PackageCommands[];

/** A file belongs to the nearest package of its language, or else to the nearest of any. */
function ownership(packages: readonly PackageCommands[]): OwnersOf {
  const byFolder = Map.groupBy(packages, ({ directory }) => directory);
  return (path) => {
    const above = foldersAbove(path).flatMap((folder) => byFolder.get(folder) ?? []);
    const fitting = above.filter((entry) => SOURCES[manifestOf(entry)]?.test(path));
    const [nearest] = fitting;
    if (!nearest) return above.filter(({ directory }) => directory === above[0]?.directory);
    // A Maven module can't find its siblings unless it is built from the top.
    return manifestOf(nearest) === 'pom.xml' ? fitting.slice(-1) : [nearest];
  };
}

/** Leaves out the packages that a workspace's own command covers. */
async function withoutMembers(
  files: Files,
  kind: PlannedCheck['kind'],
  packages: PackageCommands[],
): Promise<PackageCommands[]> {
  const covering = new Set<string>();
  for (const entry of packages) if (await coversMembers(files, kind, entry)) covering.add(entry.source);
  return packages.filter(
    (entry) =>
      !foldersAbove(entry.source)
        .slice(1)
        .some((folder) => covering.has(posix.join(folder, manifestOf(entry)))),
  );
}

async function coversMembers(
  files: Files,
  kind: PlannedCheck['kind'],
  entry: PackageCommands,
): Promise<boolean> {
  const name = manifestOf(entry);
  if (name === 'package.json') {
    const { workspaces } = await readJson(files, entry.source);
    return Boolean(workspaces) || files.tree.has(posix.join(entry.directory, 'pnpm-workspace.yaml'));
  }
  if (name === 'Cargo.toml') return !/^\[package\]/m.test((await files.textOf(entry.source)) ?? '');
  // Python's build compiles every file below it.
  return name === 'pyproject.toml' ? kind === 'build' : SOURCES[name] === JVM;
}

function neededFirst(packages: PackageCommands[], graph: ImportGraph, ownersOf: OwnersOf): PackageCommands[] {
  const needs = new Map(packages.map((entry) => [entry, new Set<PackageCommands>()]));
  for (const [path, edges] of graph) {
    for (const owner of ownersOf(path)) {
      for (const needed of edges.flatMap((edge) => ownersOf(edge.path))) needs.get(owner)?.add(needed);
    }
  }
  const ordered: PackageCommands[] = [];
  function place(entry: PackageCommands): void {
    const needed = needs.get(entry);
    if (!needed) return;
    needs.delete(entry);
    for (const other of needed) place(other);
    ordered.push(entry);
  }
  for (const entry of packages) place(entry);
  return ordered;
}
