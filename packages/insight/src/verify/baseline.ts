import { posix } from 'node:path';
import { SandboxError, type Verification } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import type { PlannedCheck } from '../project/project.ts';
import { once } from '../remember.ts';
import { compareFailures } from './compare-failures.ts';
import { type Run, runCheck, type Site } from './run-check.ts';

export type Origin = NonNullable<Verification['origin']>;

/**
 * Lends each `node_modules` to the copy, an entry at a time. A link is copied as it is, so that one to a
 * package of the workspace leads to the copy of that package and not to the changed one.
 */
const LEND_MODULES = `root=$1; copy=$2; shift 2
lend() {
  mkdir -p "$copy/$1"
  for entry in "$root/$1"/* "$root/$1"/.bin "$root/$1"/.pnpm; do
    name=\${entry##*/}
    if [ -L "$entry" ]; then cp -P "$entry" "$copy/$1/"
    elif [ "\${name#@}" != "$name" ] || { [ "$name" = .bin ] && [ -d "$entry" ]; }; then (lend "$1/$name")
    elif [ -e "$entry" ]; then ln -s "$entry" "$copy/$1/"; fi
  done
}
for folder; do [ ! -d "$root/$folder" ] || [ -e "$copy/$folder" ] || lend "$folder"; done`;

interface Baseline {
  site: Site;
  tree: Tree;
  changed: readonly string[];
  copyBefore: (() => Promise<string | undefined>) | undefined;
}

/**
 * Tells whether a failure came with the change, by running the same check on a copy of the tree as it was.
 * `earlier` are the checks that came before it, whose builds it may need.
 */
export function baseline({
  site,
  tree,
  changed,
  copyBefore,
}: Baseline): (check: PlannedCheck, output: string, earlier: readonly PlannedCheck[]) => Promise<Origin> {
  const { workspace, signal } = site;
  const copy = once(async () => {
    const root = await copyBefore?.();
    if (!root) return undefined;
    const manifests = tree.withStem('package').filter((path) => posix.basename(path) === 'package.json');
    const folders = manifests.map((path) => posix.join(path, '../node_modules'));
    await workspace.exec(['sh', '-c', LEND_MODULES, 'sh', site.root, root, ...folders], { signal });
    return root;
  });
  const runs = new Map<string, Run>();
  async function runBefore(root: string, check: PlannedCheck): Promise<Run> {
    const folder = posix.join(root, check.directory);
    // An editable install would lead Python to the changed tree, and pnpm would reinstall what is only lent.
    const env = { PYTHONPATH: `${folder}/src:${folder}`, pnpm_config_verify_deps_before_run: 'false' };
    const key = `${check.directory}\0${check.command}`;
    const run = runs.get(key) ?? (await runCheck({ ...site, root, env }, check));
    runs.set(key, run);
    return run;
  }

  return async (check, output, earlier) => {
    try {
      const root = await copy();
      if (!root) return 'unknown';
      if (!(await workspace.stat(posix.join(root, check.directory)))) return 'new';
      for (const build of earlier) if (build.kind === 'build') await runBefore(root, build);
      const before = await runBefore(root, check);
      if (before.status !== 'failed') return before.status === 'passed' ? 'new' : 'unknown';
      if (changed.some((path) => before.output.includes(`${site.root}/${path}`))) return 'unknown';
      return compareFailures(before.output.replaceAll(root, site.root), output, {
        tree,
        root: site.root,
        directory: check.directory,
      });
    } catch (error) {
      if (error instanceof SandboxError) return 'unknown';
      throw error;
    }
  };
}
