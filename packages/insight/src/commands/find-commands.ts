import { posix } from 'node:path';
import type { Files } from '../modules/module-system.ts';
import type { PackageCommands } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import { type Commands, MANIFESTS } from './manifests.ts';

const SAMPLES = /(^|\/)(fixtures?|__fixtures__|testdata|vendor|templates?)\//;

export async function findCommands(
  files: Files,
  settings: ProjectOptions['commands'] = {},
): Promise<PackageCommands[]> {
  const manifests = files.tree.files.filter(
    (path) => MANIFESTS.has(path.slice(path.lastIndexOf('/') + 1)) && !SAMPLES.test(path),
  );
  const read = async (source: string): Promise<PackageCommands> => {
    const [directory, text] = [posix.dirname(source), (await files.textOf(source)) ?? ''];
    return {
      directory,
      source,
      ...(await MANIFESTS.get(posix.basename(source))?.({ files, directory, source, text })),
    };
  };
  const found = await Promise.all(manifests.map(read));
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
  return entry;
}
