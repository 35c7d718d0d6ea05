import { posix } from 'node:path';
import { flag } from '../../trace.ts';
import { isKnown } from '../../value.ts';
import { orHere } from '../program.ts';
import { flagRemoval } from '../writers.ts';
import { type GitCall, texts, valuesOf } from './git-call.ts';

const CHANGED = ['diff', '-z', '--name-only', '--no-renames', 'HEAD', '--'];

/** Records the files that a command writes, and those whose content it throws away. */
export async function judgeWorkingTree(call: GitCall): Promise<void> {
  const { invocation, name, given, use } = call;
  const { command, trace } = invocation;
  const operands = given.operands.filter(isKnown);
  if (name === 'stash') return noteStash(call);
  if (name === 'clean' && !given.has('n dry-run')) {
    use('edit', orHere(given.operands));
    if (given.has('d x X')) flagRemoval(invocation);
  } else if (/^(rm|mv|restore|checkout)$/.test(name) && !given.has('cached staged b B')) {
    use('edit', operands, { keepsLink: true });
    if (name === 'mv') use('read', operands.slice(0, -1));
  }

  const listing = (await switchesBranch(call)) ? undefined : discardedListing(call);
  if (!listing) return;
  command.overwrites.push(async () => valuesOf(await call.files(...listing)));
  const popped = trace.site.stashes.poppedFiles;
  const losesStash =
    trace.git.hasPopped ||
    (popped.size > 0 && (await call.files(...listing))?.some((path) => popped.has(path)));
  if (!losesStash) return;
  flag(command, "throws away work that came from a stash, which undo can't bring back");
  command.harmsOnlyPaths = false;
}

/** `git checkout x` takes `x` for a file only where there is one, and keeps all changes otherwise. */
async function switchesBranch({ name, given, rest, cwd, invocation }: GitCall): Promise<boolean> {
  const [only, ...others] = texts(given.operands);
  if (name !== 'checkout' || given.has('f force') || texts(rest).includes('--') || others.length > 0)
    return false;
  if (only === undefined || /[*?:]/.test(only)) return false;
  return (await invocation.trace.site.host.realpath(posix.resolve(cwd, only))) === undefined;
}

/** The git command that lists the files whose uncommitted content this one would throw away. */
function discardedListing({ name, given, rest }: GitCall): string[] | undefined {
  const paths = texts(given.operands);
  const forced = given.has('f force discard-changes');
  switch (name) {
    case 'reset':
      return given.has('hard') ? CHANGED : undefined;
    case 'switch':
      return forced ? CHANGED : undefined;
    case 'checkout':
      if (forced && !texts(rest).includes('--')) return CHANGED;
      return given.has('b B orphan') || paths.length === 0 ? undefined : [...CHANGED, ...paths];
    case 'restore':
      return given.has('S staged') && !given.has('W worktree') ? undefined : [...CHANGED, ...paths];
    case 'rm':
      return forced && !given.has('cached') ? [...CHANGED, ...paths] : undefined;
    case 'clean': {
      if (given.has('n dry-run')) return undefined;
      const ignored = given.has('X') ? ['--ignored', '--exclude-standard'] : ['--exclude-standard'];
      const spared = texts(given.values('e exclude')).map((pattern) => `--exclude=${pattern}`);
      const which = [
        ...(given.has('x') ? [] : ignored),
        ...spared,
        ...(given.has('x X') ? ['--directory'] : []),
      ];
      return ['ls-files', '-z', '--full-name', '--others', ...which, '--', ...paths];
    }
    default:
      return undefined;
  }
}

/**
 * A popped stash exists only in the working files, and no snapshot from before the pop has it. So the user's stashes
 * are distinguished from those that this run made, whose content was in the files all along.
 */
async function noteStash({ given, invocation, query, files }: GitCall): Promise<void> {
  const { git, site } = invocation.trace;
  const [action = 'push', ...rest] = texts(given.operands);
  if (/^(list|show|apply|drop|clear)$/.test(action)) return;
  site.stashes.older ??= query(['stash', 'list', '-z', '--format=%H']);
  const older = await site.stashes.older;
  if (action !== 'pop' && action !== 'branch') return void git.stashesMade++;
  if (git.stashesMade > 0 && rest.length === 0) return void git.stashesMade--;

  git.hasPopped = true;
  const stash = (rest[action === 'branch' ? 1 : 0] ?? '0').replace(/^\d+$/, 'stash@{$&}');
  const [commit = ''] = (await query(['rev-parse', '--verify', '--end-of-options', stash])) ?? [];
  if (!older?.includes(commit.trim())) return;
  const paths = await files('stash', 'show', '-z', '--name-only', '--include-untracked', commit.trim());
  for (const path of paths ?? []) site.stashes.poppedFiles.add(path);
}
