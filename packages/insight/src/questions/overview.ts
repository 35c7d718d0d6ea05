import type { Workspace } from '@kerf/sandbox';
import { findCommands } from '../commands/find-commands.ts';
import { openBulkReader } from '../files/disk.ts';
import { isCode, languageOf } from '../files/languages.ts';
import { readOutline } from '../files/outline.ts';
import { memoize } from '../memoize.ts';
import type { ProjectOptions } from '../project/project.ts';

const MAX_MANIFEST_BYTES = 1024 * 1024;
const MAX_NAMED = 8;

/**
 * It holds no counts, so that it stays the same from turn to turn. The first request waits for it, so it parses no
 * code and does not open the project.
 */
export async function overviewOf(
  workspace: Workspace,
  { commands: settings, signal }: ProjectOptions & { signal?: AbortSignal },
): Promise<string | undefined> {
  const disk = openBulkReader(workspace, MAX_MANIFEST_BYTES, signal);
  const files = {
    tree: await readOutline(workspace, signal),
    textOf: memoize(async (path: string) => (await disk.read([path]))[0]?.text),
  };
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
    ...commonest('Languages', code, (path) => languageOf(path) ?? ''),
    ...commonest('Code is in', code, (path) => path.slice(0, path.indexOf('/') + 1) || 'the root'),
    ...commands,
  ].join('\n');
}

function commonest(title: string, paths: readonly string[], groupOf: (path: string) => string): string[] {
  const groups = [...Map.groupBy(paths, groupOf)].sort(([, a], [, b]) => b.length - a.length);
  const names = groups.slice(0, MAX_NAMED).map(([value]) => value);
  if (groups.length > MAX_NAMED) names.push('and others');
  return names.length > 0 ? [`${title}: ${names.join(', ')}`] : [];
}
