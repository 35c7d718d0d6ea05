import { posix } from 'node:path';
import { shellQuote } from '@kerf/sandbox/processes';
import type { Tree } from '../files/tree.ts';
import type { CheckSite } from './run-check.ts';

/**
 * Lends each `node_modules` to the copy, an entry at a time. A link to the project's own code, there or in the tree,
 * is made to lead to the copy of that code and not to the changed one.
 */
const LEND_MODULES = `root=$(cd -P "$1" && pwd); copy=$2; shift 2
lend() {
  mkdir -p "$copy/$1"
  for entry in "$root/$1"/* "$root/$1"/.bin "$root/$1"/.pnpm; do
    name=\${entry##*/}
    if [ -L "$entry" ] && [ -d "$entry" ]; then
      cd -P "$entry"
      case $PWD/ in
        "$root"/*node_modules/*) target=$PWD ;;
        "$root"/*) target=$copy\${PWD#"$root"} ;;
        *) target=$PWD ;;
      esac
      ln -s "$target" "$copy/$1/$name"
    elif [ -L "$entry" ]; then cp -P "$entry" "$copy/$1/"
    elif [ "\${name#@}" != "$name" ] || { [ "$name" = .bin ] && [ -d "$entry" ]; }; then (lend "$1/$name")
    elif [ -e "$entry" ]; then ln -s "$entry" "$copy/$1/"; fi
  done
}
find "$copy" -type l | while IFS= read -r link; do
  target=$(readlink "$link"); old=$copy\${target#"$root"}
  case $target in "$root"/*) [ "$old" = "$link" ] || [ ! -e "$old" ] || ln -sfn "$old" "$link" ;; esac
done
for folder; do [ ! -d "$root/$folder" ] || [ -e "$copy/$folder" ] || lend "$folder"; done`;

/**
 * An editable install leads Python to the working tree, through a path or an import hook of its own. As
 * `sitecustomize`, this runs after those are set up, and leads both to the copy. A module that the change added is
 * not found.
 */
const IMPORT_FROM_COPY = `import os, sys
from importlib.util import spec_from_file_location

root, copy = os.environ["KERF_ROOT"], os.environ["KERF_COPY"]
with open(os.path.join(os.path.dirname(__file__), "changed"), encoding="utf-8") as names:
    changed = set(names.read().split("\\0"))

def in_copy(path):
    is_source = (path + "/").startswith(root + "/") and "site-packages" not in path
    old = copy + path[len(root):]
    return old if is_source and os.path.exists(old) else path

class CopyFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(CopyFinder) + 1:]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec:
                old = spec.origin and in_copy(spec.origin)
                if old in changed:
                    raise ModuleNotFoundError("No module named %r" % name, name=name)
                return spec if old == spec.origin else spec_from_file_location(name, old)

sys.path[:] = map(in_copy, sys.path)
sys.meta_path.insert(0, CopyFinder)
`;

/** Gives a copy of the old tree the project's environment, and keeps that from leading to the working tree. */
export async function prepareCopy(
  site: CheckSite,
  root: string,
  tree: Tree,
  changed: readonly string[],
): Promise<CheckSite> {
  const { workspace, signal, budget } = site;
  const manifests = tree.withStem('package').filter((path) => posix.basename(path) === 'package.json');
  const folders = manifests.map((path) => posix.join(path, '../node_modules'));
  await workspace.exec(['sh', '-c', LEND_MODULES, 'sh', site.root, root, ...folders], { signal });
  const hooks = `${workspace.scratch}/python-hooks`;
  await workspace.writeFile(`${hooks}/sitecustomize.py`, IMPORT_FROM_COPY);
  await workspace.writeFile(`${hooks}/changed`, changed.map((path) => `${site.root}/${path}`).join('\0'));
  const setup = [
    `export KERF_ROOT=${shellQuote(site.root)} KERF_COPY=${shellQuote(root)}`,
    `export PYTHONPATH=${shellQuote(hooks)}"\${PYTHONPATH:+:$PYTHONPATH}"`,
    // uv and pnpm would install the copy into what is only lent to it.
    'export UV_NO_SYNC=1 pnpm_config_verify_deps_before_run=false',
    '[ -z "$VIRTUAL_ENV" ] || export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV"',
    // In a shared folder, Cargo would take each tree's build for the other's.
    'export CARGO_TARGET_DIR="$KERF_COPY/target"',
  ].join('\n');
  // The copy has a budget of its own, so that a slow suite's old failure is not left unexplained.
  return { ...site, root, setup, budget: { ...budget, leftMs: budget.totalMs } };
}
