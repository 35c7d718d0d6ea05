import { hash, randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import { execBySpawn } from '../processes/exec-output.ts';
import { outputOf } from '../repository/git.ts';
import type { ExecOptions, Workspace } from '../workspace.ts';

const STORE_TIMEOUT_MS = 120_000;

/** This file outranks every `.gitattributes`, so that bytes are stored and restored as they are. */
const ATTRIBUTES = '* -text !eol !filter -ident !working-tree-encoding';

// HEAD comes last, and whole: git takes the folder for a repository once it is there.
const CREATE = `[ -f "$GIT_DIR/HEAD" ] || (
  umask 077
  mkdir -p "$GIT_DIR/objects" "$GIT_DIR/refs" "$GIT_DIR/info" "$GIT_DIR/indexes" "$GIT_DIR/work"
  put() { printf '%b\\n' "$2" >"$GIT_DIR/new-$$" && mv -f "$GIT_DIR/new-$$" "$GIT_DIR/$1"; }
  put info/attributes '${ATTRIBUTES}'
  put config '[core]\\nrepositoryformatversion=0\\ncompression=1\\nquotePath=false\\nprotectNTFS=false\\nprecomposeUnicode=false'
  put HEAD 'ref: refs/heads/none'
)`;

export interface SnapshotOptions {
  /** Where the shared store lives, as the workspace sees it. Without it, the store goes with the workspace. */
  directory?: string;
  /** Whose snapshots these are. They are kept until that owner releases them. */
  owner?: string;
}

/** A git repository of our own, which does not depend on the user's and reads none of their settings. */
export interface SnapshotStore {
  workspace: Workspace;
  path: string;
  env: Record<string, string>;
  /** Where the owner's refs are. */
  refs: string;
  /** Ends a snapshot that nobody needs any more. */
  signal?: AbortSignal;
  /** Runs a script in the root, and gives its output as `latin1`. `action` follows "Could not". */
  run(action: string, script: string, args?: readonly string[], options?: ExecOptions): Promise<string>;
}

export function openSnapshotStore(
  workspace: Workspace,
  { directory, owner = '' }: SnapshotOptions,
  signal?: AbortSignal,
): SnapshotStore {
  const path = posix.resolve(workspace.root, directory ?? workspace.scratch, 'snapshots.git');
  const env = {
    GIT_DIR: path,
    GIT_WORK_TREE: workspace.root,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    HOME: path,
    XDG_CONFIG_HOME: path,
    LC_ALL: 'C',
  };
  // On this host a first command would wait for what `exec` has to load.
  const exec: Workspace['exec'] = (...call) =>
    workspace.hostRoot && !workspace.isolated ? execBySpawn(workspace, ...call) : workspace.exec(...call);
  return {
    workspace,
    path,
    env,
    refs: refsOf(owner),
    signal,
    async run(action, script, args = [], options = {}) {
      const result = await exec(['sh', '-ec', script, 'sh', ...args], {
        encoding: 'latin1',
        timeoutMs: STORE_TIMEOUT_MS,
        signal,
        ...options,
        env: { ...env, ...options.env },
      });
      return outputOf(action, result);
    },
  };
}

export interface Work {
  folder: string;
  index: string;
  /** Runs with that index, and with the folder in `$WORK`. */
  run: SnapshotStore['run'];
}

/** Gives `use` a private folder in the store, so that several processes can share the store without a lock. */
export async function withWork<Result>(
  store: SnapshotStore,
  use: (work: Work) => Promise<Result>,
): Promise<Result> {
  const folder = `${store.path}/work/${randomUUID()}`;
  const index = `${folder}/index`;
  const env = { WORK: folder, GIT_INDEX_FILE: index };
  const run: SnapshotStore['run'] = (action, script, args, options) =>
    store.run(action, script, args, { ...options, env: { ...env, ...options?.env } });
  try {
    await run('open the snapshot store', `git --version\n${CREATE}\nmkdir "$WORK"`);
    return await use({ folder, index, run });
  } finally {
    await store.workspace.remove(folder, { recursive: true });
  }
}

/** Ids come back from logs on disk, and go into commands. */
export function checkedId(id: string): string {
  if (/^[0-9a-f]{40}$/.test(id)) return id;
  throw new SandboxError(`${id} is not the id of a snapshot.`);
}

function refsOf(owner: string): string {
  return `refs/owners/${hash('sha1', owner)}`;
}

// While another process is taking a snapshot, its objects have no ref yet. The next release frees the space.
const RELEASE = `[ -f "$GIT_DIR/HEAD" ] || exit 0
xargs git for-each-ref --format='delete %(refname)' refs/none | git update-ref --stdin
[ -z "$(find "$GIT_DIR/work" -mindepth 1 -maxdepth 1 -mmin -10)" ] || exit 0
if [ -z "$(git for-each-ref --count=1)" ]; then rm -rf "$GIT_DIR"; exit; fi
rm -rf "$GIT_DIR"/indexes/*
find "$GIT_DIR/work" -mindepth 1 -maxdepth 1 -mmin +10 -exec rm -rf {} +
git prune --expire=0.seconds.ago
[ -z "$(ls "$GIT_DIR/objects/pack" 2>/dev/null)" ] || git repack -a -d -q`;

/** Forgets the snapshots of these owners, and frees the space that no other owner needs. */
export async function releaseSnapshots(
  workspace: Workspace,
  directory: string,
  owners: readonly string[],
): Promise<void> {
  const stdin = owners.map(refsOf).join('\n');
  await openSnapshotStore(workspace, { directory }).run('free the snapshots', RELEASE, [], { stdin });
}
