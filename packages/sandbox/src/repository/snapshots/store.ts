import { hash, randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { SandboxError } from '@kerf/schema';
import type { ExecOptions, Workspace } from '../../workspace.ts';
import { outputOf } from '../git.ts';

const STORE_TIMEOUT_MS = 120_000;

/** This file outranks every `.gitattributes`, so that bytes are stored and restored as they are. */
const ATTRIBUTES = '* -text !eol !filter -ident !working-tree-encoding diff=kerf';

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

/** A git repository of our own, which shares nothing with the user's and reads none of their settings. */
export interface Store {
  workspace: Workspace;
  path: string;
  env: Record<string, string>;
  /** Where the owner's refs are. */
  refs: string;
  /** Runs a script in the root, and gives its output as `latin1`. `action` follows "Could not". */
  run(action: string, script: string, args?: readonly string[], options?: ExecOptions): Promise<string>;
}

export function openStore(workspace: Workspace, { directory, owner = '' }: SnapshotOptions): Store {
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
  return {
    workspace,
    path,
    env,
    refs: `refs/owners/${hash('sha1', owner)}`,
    async run(action, script, args = [], options = {}) {
      const result = await workspace.exec(['sh', '-ec', script, 'sh', ...args], {
        encoding: 'latin1',
        timeoutMs: STORE_TIMEOUT_MS,
        ...options,
        env: { ...env, ...options.env },
      });
      return outputOf(action, result);
    },
  };
}

export interface Work {
  folder: string;
  /** Runs with an index of its own, and with the folder in `$WORK`. */
  run: Store['run'];
}

/** Gives `use` a private folder in the store, so that several processes can share the store without a lock. */
export async function withWork<Result>(store: Store, use: (work: Work) => Promise<Result>): Promise<Result> {
  const folder = `${store.path}/work/${randomUUID()}`;
  const env = { WORK: folder, GIT_INDEX_FILE: `${folder}/index` };
  const run: Store['run'] = (action, script, args, options) =>
    store.run(action, script, args, { ...options, env: { ...env, ...options?.env } });
  await run('open the snapshot store', `git --version\n${CREATE}\nmkdir "$WORK"`);
  try {
    return await use({ folder, run });
  } finally {
    await store.workspace.remove(folder, { recursive: true });
  }
}

/** Ids come back from logs on disk, and go into commands. */
export function checkedId(id: string): string {
  if (/^[0-9a-f]{40}$/.test(id)) return id;
  throw new SandboxError(`${id} is not the id of a snapshot.`);
}
