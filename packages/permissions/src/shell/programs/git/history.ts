import { flag } from '../../trace.ts';
import { isKnown, type Value } from '../../value.ts';
import { PUSHES } from '../remote-effects.ts';
import { type GitCall, texts } from './git-call.ts';

const HEAD: Value = { text: 'HEAD' };

/** Refs that a command deletes, or moves to `target`. */
interface RefChange {
  prefix: string;
  names: readonly Value[];
  target?: Value;
  /** A remote sets them, and makes those that are missing. */
  isFetched?: boolean;
}

/** Flags a command that pushes history or drops some of it. Undo restores files, never git's own state. */
export async function judgeHistory(call: GitCall): Promise<void> {
  const danger = plainDanger(call);
  if (danger) return flag(call.invocation.command, danger);
  for (const change of refChanges(call)) {
    if (await orphansCommits(call, change))
      return flag(call.invocation.command, 'drops commits that no other branch or tag holds');
  }
}

function plainDanger({ name, given, invocation }: GitCall): string | undefined {
  const words = [name, ...texts(given.operands)].join(' ');
  const isDryRun = given.has('dry-run help') || (/^(push|prune|reflog)$/.test(name) && given.has('n'));
  if (isDryRun && !given.has('no-dry-run')) return undefined;
  const sends =
    /^(push|send-pack|http-push|send-email|svn dcommit|p4 submit|lfs push|flow \w+ publish)( |$)|^subtree (\S+ )?push/;
  if (sends.test(words)) return PUSHES;
  if (/^stash (drop|clear)( |$)/.test(words)) return "drops a stash, which undo can't bring back";
  if (/^reflog (expire|delete|drop)( |$)/.test(words)) return 'drops entries of the reflog';
  const prunes = name === 'gc' && given.has('prune') && texts(given.values('prune')).at(-1) !== 'never';
  const expires = name === 'gc' && invocation.args.some(({ text }) => /^gc\.\S*expire/i.test(text));
  if (prunes || expires || name === 'prune') return 'deletes the commits that no branch holds';
  if (/^(filter-branch|filter-repo|lfs migrate (import|export))( |$)/.test(words))
    return given.has('analyze') ? undefined : 'rewrites history';
  if (/^(worktree remove|submodule deinit) ?/.test(words) && given.has('f force'))
    return 'removes a checkout by force, with any work in it';
  if (name === 'update-ref' && (given.has('stdin') || /^update-ref (refs\/)?stash/.test(words)))
    return "changes refs in a way that undo can't take back";
  return undefined;
}

function refChanges({ name, given }: GitCall): RefChange[] {
  const { operands } = given;
  const [first, second] = operands;
  const prefix = name === 'tag' ? 'refs/tags/' : 'refs/heads/';
  const forced = given.has('f force');
  switch (name) {
    case 'branch':
      if (given.has('r remotes')) return [];
      if (given.has('D') || (forced && given.has('d delete'))) return [{ prefix, names: operands }];
      if (given.has('M C') || (forced && given.has('m c move copy')))
        return [{ prefix, names: operands.slice(-1), target: second ? first : HEAD }];
      return forced ? [{ prefix, names: operands.slice(0, 1), target: second ?? HEAD }] : [];
    case 'tag':
      if (given.has('d delete')) return [{ prefix, names: operands }];
      return forced ? [{ prefix, names: operands.slice(0, 1), target: second ?? HEAD }] : [];
    case 'checkout':
    case 'switch':
      return [{ prefix, names: given.values('B C force-create'), target: first ?? HEAD }];
    case 'worktree':
      return [{ prefix, names: given.values('B'), target: operands[2] ?? HEAD }];
    case 'update-ref':
      return [{ prefix: '', names: operands.slice(0, 1), target: given.has('d') ? undefined : second }];
    case 'fetch':
    case 'pull':
      // What the remote will send can't be known, so such a branch counts as deleted.
      return operands.slice(1).flatMap(({ text }) => {
        const [, plus, branch] = /^(\+?)[^:]*:(?:refs\/heads\/)?(?!refs\/)(.+)$/.exec(text) ?? [];
        return branch && (plus || forced) ? [{ prefix, names: [{ text: branch }], isFetched: true }] : [];
      });
    default:
      return [];
  }
}

async function orphansCommits(
  call: GitCall,
  { prefix, names, target, isFetched }: RefChange,
): Promise<boolean> {
  if (names.length === 0) return false;
  if (!names.every(isKnown) || (target && !isKnown(target))) return true;
  const patterns = texts(names).map((name) => prefix + name);
  const listed = await call.query(['for-each-ref', '--format=%(refname)', '--', ...patterns]);
  const refs = listed?.join('').split('\n').filter(Boolean);
  // A branch that is not there yet may be made by the time that it is deleted.
  if (!refs || (!target && !isFetched && prefix !== 'refs/tags/' && refs.length < names.length)) return true;
  if (refs.length === 0) return false;

  const { droppedRefs } = call.invocation.trace.git;
  droppedRefs.push(...refs);
  const others = [...droppedRefs.map((ref) => `--exclude=${ref}`), '--glob=refs/[htr]*'];
  const kept = target ? [`^${target.text}`] : [];
  const own = await call.query(['rev-list', '-1', ...refs, ...kept, '--not', ...others, '--'], {
    mustPass: true,
  });
  return own?.length !== 0;
}
