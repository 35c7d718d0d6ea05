import { posix } from 'node:path';
import { gitWith, splitNames } from '../repository/git.ts';
import { gitPlaceOf, nearestRepository, ownRepository } from '../repository/listing/git-files.ts';
import { readIgnoreRules } from '../repository/listing/ignore-rules.ts';
import { foldersAbove, fromRaw } from '../repository/raw-names.ts';
import type { Workspace } from '../workspace.ts';
import { asFile, EMPTY_BLOB, type FileRecord } from './record.ts';

/** Marks the records whose text must stay out of diffs, and drops ignored files that were made and not copied. */
export async function withhold(
  workspace: Workspace,
  records: readonly FileRecord[],
  mayRead: (path: string) => boolean,
): Promise<FileRecord[]> {
  const isFile = ({ before, after }: FileRecord): boolean => Boolean(asFile(before) ?? asFile(after));
  const inside = records.filter((record) => isFile(record) && !record.path.startsWith('/'));
  const ignored = await ignoredAmong(workspace, [...new Set(inside.map(({ path }) => fromRaw(path)))]);

  function reasonFor(record: FileRecord): FileRecord['withheld'] {
    const path = fromRaw(record.path);
    if (record.before?.ignored || ignored.has(path)) return 'ignored';
    return record.withheld ?? (mayRead(path) ? undefined : 'guarded');
  }
  const marked = records.map((record) =>
    isFile(record) ? { ...record, withheld: reasonFor(record) } : record,
  );
  // A moved file is the same secret under a new name.
  const secrets = new Set(marked.flatMap(({ before, withheld }) => (withheld && before?.id) || []));
  secrets.delete(EMPTY_BLOB);
  return marked
    .filter(({ before, after, withheld }) => before || after?.id || withheld !== 'ignored')
    .map((record) =>
      !record.withheld && secrets.has(record.after?.id ?? '') ? { ...record, withheld: 'guarded' } : record,
    );
}

/** Each path is judged by the repository nearest to it, or by the ignore files above it where there is none. */
async function ignoredAmong(workspace: Workspace, paths: readonly string[]): Promise<Set<string>> {
  const byRepository = new Map<string | undefined, string[]>();
  for (const [folder, inFolder] of Map.groupBy(paths, posix.dirname)) {
    const repository = await nearestRepository(workspace, folder);
    byRepository.set(repository, (byRepository.get(repository) ?? []).concat(inFolder));
  }
  const ignored: string[][] = [];
  for (const [repository, own] of byRepository) {
    ignored.push((await askGit(workspace, repository, own)) ?? (await readRules(workspace, own)));
  }
  return new Set(ignored.flat());
}

async function askGit(
  workspace: Workspace,
  repository: string | undefined,
  paths: string[],
): Promise<string[] | undefined> {
  const place = repository ? ownRepository(repository) : await gitPlaceOf(workspace, '.');
  if (!place) return undefined;
  const { cwd } = place;
  // This command takes no pattern, and refuses to be told so.
  const env = { ...place.env, GIT_LITERAL_PATHSPECS: '0', GIT_NOGLOB_PATHSPECS: '0' };
  async function check(stdin: string, ...flags: string[]): Promise<string | undefined> {
    const args = ['check-ignore', '-z', '--stdin', ...flags];
    const { exitCode, stdout } = await gitWith(workspace, [], args, { cwd, env, stdin });
    return exitCode <= 1 ? stdout : undefined;
  }
  const names = paths.map((path) => `./${posix.relative(`/${cwd}`, `/${path}`)}\0`).join('');
  // A tracked file is never ignored. git goes through its whole index for each path, so it does that only for a match.
  const matching = await check(names, '--no-index');
  const ignored = matching && (await check(matching));
  return ignored === undefined ? undefined : splitNames(ignored).map((path) => posix.join(cwd, path));
}

async function readRules(workspace: Workspace, paths: string[]): Promise<string[]> {
  const folders = new Set(['.', ...paths.flatMap(foldersAbove)]);
  const ignoreFiles = [...folders].map((folder) => posix.join(folder, '.gitignore'));
  return paths.filter(await readIgnoreRules(workspace, '.', ignoreFiles));
}
