import { gitStatus, type StatusEntry } from '@kerf/sandbox/git';
import { findCommands } from '../commands/find-commands.ts';
import { kindOf, languageOf, languageOfHead } from '../files/languages.ts';
import { importGraph } from '../graph/import-graph.ts';
import type { Profile, ProfiledFile } from '../project/answers.ts';
import type { ProjectOptions } from '../project/project.ts';
import type { View } from '../project/view.ts';

const HEAD_BYTES = 200;

export async function profileOf(view: View, settings: ProjectOptions['commands']): Promise<Profile> {
  const { workspace } = view.memory;
  const [status, files, graph, packages] = await Promise.all([
    gitStatus(workspace, { signal: view.options.signal }),
    profileFiles(view),
    importGraph(view),
    view.files().then((all) => findCommands(all, settings)),
  ]);
  const languages: Record<string, number> = {};
  for (const { language } of files) if (language) languages[language] = (languages[language] ?? 0) + 1;
  const { has } = await view.tree();
  return {
    root: workspace.root,
    files,
    languages,
    imports: Object.fromEntries([...graph].map(([from, edges]) => [from, edges.map(({ path }) => path)])),
    packages,
    changes: status
      ?.map((entry) => ({ path: entry.path, status: statusOf(entry) }))
      .filter(({ path, status: change }) => has(path) || change === 'deleted'),
  };
}

function statusOf({ index, worktree }: StatusEntry): string {
  if (/U|AA|DD/.test(index + worktree)) return 'conflicted';
  if (index === 'D' || worktree === 'D') return 'deleted';
  return index === '?' || index === 'A' ? 'new' : 'modified';
}

async function profileFiles({ tree, disk, memory }: View): Promise<ProfiledFile[]> {
  const { files } = await tree();
  const bare = files.filter((path) => !path.includes('.', path.lastIndexOf('/') + 1));
  const [sizes, starts] = await Promise.all([disk.sizes(files), disk.read(bare, HEAD_BYTES)]);
  const heads = new Map(starts.map((source) => [source?.path, source?.text]));
  return files.flatMap((path, index) => {
    const [size, head = ''] = [sizes[index], heads.get(path)];
    if (size === undefined) return [];
    const file: ProfiledFile = { path, kind: kindOf(path, head), size };
    const language = languageOf(path) ?? languageOfHead(head);
    if (language) file.language = language;
    if (size > memory.maxFileBytes) file.oversized = true;
    return file;
  });
}
