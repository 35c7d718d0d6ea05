import { findCommands } from '../commands/find-commands.ts';
import { isCode, languageOf } from '../files/languages.ts';
import type { ProjectOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';

const MAX_NAMED = 8;

/** It holds no counts, so that it stays the same from turn to turn. */
export async function overviewOf(
  view: View,
  settings: ProjectOptions['commands'],
): Promise<string | undefined> {
  const files = await view.files();
  const packages = await findCommands(files, settings);
  if (packages.length === 0) return undefined;
  const code = files.tree.files.filter(isCode);
  const commands = packages
    .toSorted((a, b) => a.directory.length - b.directory.length)
    .slice(0, MAX_NAMED)
    .map(({ directory, build, test }) => {
      const known = [build && `build with \`${build}\``, test && `test with \`${test}\``].filter(Boolean);
      return `In ${directory === '.' ? 'the root' : directory}: ${known.join(', ')}.`;
    });
  return [
    'About this project (project_map has more):',
    ...commonest(
      'Languages',
      code.flatMap((path) => languageOf(path) ?? []),
    ),
    ...commonest(
      'Code is in',
      code.flatMap((path) => /^[^/]+\//.exec(path)?.[0] ?? []),
    ),
    ...commands,
  ].join('\n');
}

function commonest(title: string, values: readonly string[]): string[] {
  const groups = [...Map.groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length);
  const names = groups.slice(0, MAX_NAMED).map(([value]) => value);
  return names.length > 0 ? [`${title}: ${names.join(', ')}`] : [];
}
