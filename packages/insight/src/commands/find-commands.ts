import { posix } from 'node:path';
import { foldersAbove, type Tree } from '../files/tree.ts';
import type { Files } from '../modules/module-system.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import { type Commands, MANIFESTS, PYTHON_TEST } from './manifests.ts';

/** Files below these folders are data to the project, and may be broken on purpose. */
export const SAMPLES: RegExp = /(^|\/)(fixtures?|__fixtures__|testdata|vendor|templates?)\//;
/** The source of the commands of a folder that has Python tests and nothing else to go by. */
const NO_MANIFEST = 'test_*.py';
const PYTHON_MARKERS = ['setup.py', 'setup.cfg', 'requirements.txt', 'Pipfile', 'pytest.ini', 'tox.ini'];

export async function findCommands(
  files: Files,
  settings: ProjectOptions['commands'] = {},
): Promise<PackageCommands[]> {
  const manifests = files.tree.files.filter(
    (path) => MANIFESTS.has(path.slice(path.lastIndexOf('/') + 1)) && !SAMPLES.test(path),
  );
  const read = async (source: string, kind = posix.basename(source)): Promise<PackageCommands> => {
    const [directory, text] = [posix.dirname(source), (await files.textOf(source)) ?? ''];
    return {
      directory,
      source,
      ...(await MANIFESTS.get(kind)?.({ files, directory, source, text })),
    };
  };
  const found = await Promise.all([
    ...manifests.map((source) => read(source)),
    ...pythonWithoutManifest(files.tree, manifests).map((source) => read(source, 'pyproject.toml')),
  ]);
  const byDirectory = Map.groupBy(found, ({ directory }) => directory);
  const packages = found.map((entry) => {
    // A Makefile beside a manifest mostly wraps it, so it only fills gaps.
    const others = /makefile$/i.test(entry.source)
      ? (byDirectory.get(entry.directory) ?? []).filter((other) => other !== entry)
      : [];
    return without(entry, [settings, ...others]);
  });
  const own = without({ directory: '.', source: 'settings', ...settings }, []);
  return [own, ...packages].filter(({ build, test }) => build ?? test);
}

function without(
  { directory, source, ...commands }: PackageCommands,
  stronger: readonly Commands[],
): PackageCommands {
  const entry: PackageCommands = { directory, source };
  for (const kind of ['build', 'test'] as const) {
    if (commands[kind] && !stronger.some((other) => other[kind])) entry[kind] = commands[kind];
  }
  if (entry.build && commands.typecheck) entry.typecheck = commands.typecheck;
  return entry;
}

/**
 * For Python tests that no `pyproject.toml` covers, the nearest file that marks their project, such as `setup.py`.
 */
function pythonWithoutManifest(tree: Tree, manifests: readonly string[]): string[] {
  const covered = new Set(manifests.filter((path) => path.endsWith('pyproject.toml')).map(posix.dirname));
  const markers = tree.files
    .filter((path) => path.endsWith('.py') && PYTHON_TEST.test(path) && !SAMPLES.test(path))
    .filter((path) => !foldersAbove(path).some((folder) => covered.has(folder)))
    .flatMap((path) => {
      const marker = foldersAbove(path)
        .filter((folder) => !/(^|\/)tests?$/.test(folder))
        .flatMap((folder) => PYTHON_MARKERS.map((name) => posix.join(folder, name)))
        .find(tree.has);
      // A stray script in a project of another language is not that project's test suite.
      return marker ?? (manifests.length === 0 ? NO_MANIFEST : []);
    });
  return [...new Set(markers)];
}

/** The kind of manifest that a package's commands come from, by its usual file name. */
export function manifestOf({ source }: PackageCommands): string {
  const name = posix.basename(source);
  return name === NO_MANIFEST || PYTHON_MARKERS.includes(name) ? 'pyproject.toml' : name;
}
