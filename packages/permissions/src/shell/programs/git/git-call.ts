import { posix } from 'node:path';
import { listNames, quietGit } from '../../listing.ts';
import { joinValues, type Value } from '../../value.ts';
import { type Arguments, type Invocation, readArguments } from '../program.ts';

const VALUED =
  'm= F= n= S= G= L= message= file= author= grep= since= until= output= max-count= open-files-in-pager';

/** The option specifications of the subcommands that have short options of their own. */
const OPTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    add: 'force update dry-run patch',
    branch: 'u= delete force move copy set-upstream-to= sort= format=',
    checkout: 'b= B= orphan= force',
    clean: 'e= exclude= force dry-run',
    commit: 'm= F= C= c= message= file= author= all verbose',
    fetch: 'force depth= dry-run',
    gc: 'prune',
    grep: 'e= f= A= B= C= m= open-files-in-pager',
    prune: 'dry-run expire=',
    push: 'o= push-option= dry-run',
    rebase: 'x= exec=',
    reflog: 'dry-run',
    reset: 'hard',
    restore: 's= source= staged worktree',
    stash: 'm= message= include-untracked all patch',
    switch: 'c= C= create= force force-create= discard-changes',
    tag: 'm= F= u= message= file= delete force',
    worktree: 'b= B= force',
  }),
);

/** One run of a git subcommand. */
export interface GitCall {
  invocation: Invocation;
  name: string;
  /** The words after the subcommand. */
  rest: readonly Value[];
  given: Arguments;
  /** Where git works, after any `-C`. */
  cwd: string;
  /** As `Invocation.use`, for paths that are relative to `cwd`. */
  use: Invocation['use'];
  /** The output of a read-only git command, split at NULs. With `mustPass`, a failure gives `undefined`. */
  query(args: readonly string[], options?: { mustPass: boolean }): Promise<string[] | undefined>;
  /** The absolute paths of the files that such a command names from the top of the repository. */
  files(...args: string[]): Promise<string[] | undefined>;
}

export function gitCall(invocation: Invocation, global: Arguments): GitCall {
  const { command, trace } = invocation;
  const [subcommand, ...rest] = global.operands;
  const name = subcommand?.text ?? '';
  const cwd = posix.resolve(command.cwd, ...texts(global.values('C')));
  const repository = ['git-dir', 'work-tree'].flatMap((option) =>
    texts(global.values(option)).map((path) => `--${option}=${path}`),
  );
  const query: GitCall['query'] = (args, options) =>
    listNames(trace.site, quietGit(...repository, ...args), cwd, options);
  return {
    invocation,
    name,
    rest,
    given: readArguments(rest, OPTIONS.get(name) ?? VALUED),
    cwd,
    query,
    use(kind, paths, how) {
      const located = paths.map((path) =>
        /^[/*]/.test(path.guess ?? path.text) ? path : joinValues([{ text: cwd }, path], '/'),
      );
      invocation.use(kind, located, how);
    },
    async files(...args) {
      const names = await query(args);
      if (!names?.length) return names;
      const [up = ''] = (await query(['rev-parse', '--show-cdup'])) ?? [];
      return names.map((each) => posix.resolve(cwd, up.trim(), each));
    },
  };
}

export function texts(values: readonly Value[]): string[] {
  return values.map(({ text }) => text);
}

export function valuesOf(paths: readonly string[] | undefined): Value[] | undefined {
  return paths?.map((text) => ({ text }));
}
