import { statSync } from 'node:fs';
import { gitWith } from '../repository/git.ts';
import type { Workspace } from '../workspace.ts';
import type { Head } from './record.ts';

/** Whatever moves `HEAD` writes one of these, so git is asked again only when one has changed. */
const TELLTALES = ['HEAD', 'logs/HEAD', 'index', 'reftable/tables.list'];

/** Gives a function that tells where `HEAD` is, or `undefined` when the folder is in no repository. */
export async function followHead(workspace: Workspace): Promise<(() => Promise<Head>) | undefined> {
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const { exitCode, stdout } = await gitWith(workspace, [], args);
    return exitCode === 0 ? stdout.replace(/\n$/, '') : undefined;
  };
  const gitDirectory = await ask('rev-parse', '--absolute-git-dir');
  if (!gitDirectory) return undefined;
  let known: { stamp: string; head: Head } | undefined;

  return async () => {
    const stats = TELLTALES.map((name) => statSync(`${gitDirectory}/${name}`, { throwIfNoEntry: false }));
    const stamp = stats.map((stat) => `${stat?.ino}:${stat?.size}:${stat?.ctimeMs}`).join();
    if (known?.stamp !== stamp) {
      const [branch, commit] = await Promise.all([
        ask('symbolic-ref', '--quiet', 'HEAD'),
        ask('rev-parse', '--quiet', '--verify', 'HEAD'),
      ]);
      known = { stamp, head: { branch, commit } };
    }
    return known.head;
  };
}
