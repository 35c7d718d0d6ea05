import { posix } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import { SandboxError } from '@kerf/schema';
import type { Tree } from '../files/tree.ts';
import { once } from '../memoize.ts';
import type { PlannedCheck } from '../project/project.ts';
import { type Comparison, compareFailures } from './compare-failures.ts';
import { narrowedCommand } from './nearest-tests.ts';
import type { Check } from './plan-checks.ts';
import { type CheckRun, type CheckSite, NO_TESTS, runCheck } from './run-check.ts';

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

/**
 * An editable install leads Python to the working tree, through a path or an import hook of its own. As
 * `sitecustomize`, this runs after those are set up, and leads both to the copy.
 */
const IMPORT_FROM_COPY = `import os, sys
from importlib.util import spec_from_file_location

root, copy = os.environ["KERF_ROOT"], os.environ["KERF_COPY"]

def in_copy(path):
    is_source = (path + "/").startswith(root + "/") and "site-packages" not in path
    old = copy + path[len(root):]
    return old if is_source and os.path.exists(old) else path

class CopyFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(CopyFinder) + 1:] if path is None else []:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec:
                old = spec.origin and in_copy(spec.origin)
                return spec if old == spec.origin else spec_from_file_location(name, old)

sys.path[:] = map(in_copy, sys.path)
sys.meta_path.insert(0, CopyFinder)
`;

interface Baseline {
  site: CheckSite;
  tree: Tree;
  changed: readonly string[];
  copyBefore: () => Promise<string | undefined>;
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
}: Baseline): (check: Check, output: string, earlier: readonly PlannedCheck[]) => Promise<Comparison> {
  const { workspace, signal, budget } = site;
  const prepareCopy = once(async (): Promise<CheckSite | undefined> => {
    const root = await copyBefore();
    if (!root) return undefined;
    const manifests = tree.withStem('package').filter((path) => posix.basename(path) === 'package.json');
    const folders = manifests.map((path) => posix.join(path, '../node_modules'));
    await workspace.exec(['sh', '-c', LEND_MODULES, 'sh', site.root, root, ...folders], { signal });
    const hooks = `${workspace.scratch}/python-hooks`;
    await workspace.writeFile(`${hooks}/sitecustomize.py`, IMPORT_FROM_COPY);
    const setup = [
      `export KERF_ROOT=${shellQuote(site.root)} KERF_COPY=${shellQuote(root)}`,
      `export PYTHONPATH=${shellQuote(hooks)}"\${PYTHONPATH:+:$PYTHONPATH}"`,
      // uv and pnpm would install the copy into what is only lent to it.
      'export UV_NO_SYNC=1 pnpm_config_verify_deps_before_run=false',
      '[ -z "$VIRTUAL_ENV" ] || export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV"',
    ].join('\n');
    // The copy has a budget of its own, so that a slow suite's old failure is not left unexplained.
    return { ...site, root, setup, budget: { ...budget, leftMs: budget.totalMs } };
  });
  const runs = new Map<string, CheckRun>();
  async function runBefore(copy: CheckSite, check: PlannedCheck): Promise<CheckRun> {
    const key = `${check.directory}\0${check.command}`;
    const run = runs.get(key) ?? (await runCheck(copy, check));
    runs.set(key, run);
    return run;
  }

  /** Narrows a check to the tests that existed before the change. Returns `undefined` when none did. */
  async function asItWas({ root }: CheckSite, check: Check): Promise<PlannedCheck | undefined> {
    const { directory, narrowing } = check;
    const paths: string[] = [];
    for (const path of narrowing?.paths ?? ['.']) {
      if (await workspace.stat(posix.join(root, directory, path))) paths.push(path);
    }
    if (paths.length === 0) return undefined;
    return narrowing ? { ...check, command: narrowedCommand({ ...narrowing, paths }) } : check;
  }

  return async (check, output, earlier) => {
    try {
      const copy = await prepareCopy();
      if (!copy) return { origin: 'unknown' };
      const oldCheck = await asItWas(copy, check);
      if (!oldCheck) return { origin: 'new' };
      for (const build of earlier) {
        if (build.kind === 'build' && (await asItWas(copy, build))) await runBefore(copy, build);
      }
      const before = await runBefore(copy, oldCheck);
      if (before.status === 'passed' || ('detail' in before && before.detail === NO_TESTS))
        return { origin: 'new' };
      const { output: oldOutput } = before;
      // A run that names a changed file of the working tree was not a run of the old code.
      if (!oldOutput || changed.some((path) => oldOutput.includes(`${site.root}/${path}`)))
        return { origin: 'unknown' };
      return compareFailures(oldOutput.replaceAll(copy.root, site.root), output, {
        tree,
        root: site.root,
        directory: check.directory,
      });
    } catch (error) {
      if (error instanceof SandboxError) return { origin: 'unknown' };
      throw error;
    }
  };
}
