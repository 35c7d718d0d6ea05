import { homedir } from 'node:os';
import { posix } from 'node:path';
import { flag, UNKNOWN_COMMAND } from '../../trace.ts';
import {
  commandText,
  isKnown,
  joinValues,
  type Output,
  printing,
  sliceValue,
  spellingsOf,
} from '../../value.ts';
import { type Arguments, type Invocation, orHere, readArguments } from '../program.ts';
import { type GitCall, gitCall } from './git-call.ts';
import { judgeHistory } from './history.ts';
import { judgeShown } from './shown.ts';
import { judgeWorkingTree } from './working-tree.ts';

const ONLY_READ =
  /^(status|diff|log|show|grep|blame|annotate|shortlog|describe|rev-parse|rev-list|ls-files|ls-tree|cat-file|show-ref|merge-base|name-rev|check-ignore|diff-tree|for-each-ref|count-objects|version|)$/;
/** An alias can't hide one of git's own commands, so these common ones need no look at the settings. */
const BUILT_IN =
  /^(add|commit|checkout|switch|restore|reset|merge|rebase|stash|fetch|pull|push|branch|tag|rm|mv|clean|clone|init|config|remote|reflog|worktree|apply)$/;
const LISTING_OPTIONS =
  'a r v l n all list remotes verbose show-current contains merged no-merged sort format points-at';

export async function git(invocation: Invocation): Promise<Output | undefined> {
  const { args, command, script, trace } = invocation;
  const global = readArguments(args, 'C= c= git-dir= work-tree= namespace= config-env=', { inOrder: true });
  if (!global.operands.slice(0, 1).every(isKnown)) return flag(command, UNKNOWN_COMMAND);
  const call = gitCall(invocation, global);
  const { name, rest, given, use } = call;
  const forced = rest.some(({ text }) => /^(-f|--force)$/.test(text))
    ? [{ text: '-f' }, { text: '--force' }]
    : [];
  command.spellings.push(...spellingsOf('git', [...global.operands, ...forced]));
  invocation.use('name', [...orHere(global.values('C')), ...global.values('git-dir work-tree')]);
  const configured =
    global.has('config-env exec-path') ||
    global.values('c').some(({ text }) => !/^(color\.|core\.(quotepath|pager=cat$))/i.test(text));
  command.changes ||= configured || !onlyReads(name, given) || given.has('O open-files-in-pager ext-diff');
  if (!ONLY_READ.test(name) && !BUILT_IN.test(name)) await traceAlias(call, global);
  use('edit', given.values('output'), { destroys: true });
  use('read', given.values('F file'));

  const operands = given.operands.filter(isKnown);
  if (name === 'rev-parse')
    return given.has('show-toplevel') ? printing(trace.site.folder.root) : printing('HEAD');
  if (name === 'config') configure(given, command.changes, use);
  else if (/^(clone|init|worktree)$/.test(name)) use('edit', operands.slice(name === 'init' ? 0 : 1));
  else if (/^(apply|am|archive|hash-object)$/.test(name)) use('maybe', operands);
  else if (name === 'submodule' && operands[0]?.text === 'foreach')
    await script(
      joinValues(
        readArguments(rest.slice(rest.indexOf(operands[0]) + 1), '', { inOrder: true }).operands,
        ' ',
      ),
    );
  else if (name === 'bisect' && operands[0]?.text === 'run') await invocation.run(rest.slice(1));
  else if (name === 'credential' && operands[0]?.text === 'fill') flag(command, 'may show secrets');
  else if (name === 'rebase') for (const text of given.values('x exec')) await script(text);

  await judgeWorkingTree(call);
  await judgeHistory(call);
  return judgeShown(call);
}

/** Traces what an alias stands for, whether it is set with `-c` or in git's settings. */
async function traceAlias({ invocation, name, rest, query }: GitCall, global: Arguments): Promise<void> {
  const key = `alias.${name}`.toLowerCase();
  const inline = global.values('c').findLast(({ text }) => text.toLowerCase().startsWith(`${key}=`));
  const [stored] = inline ? [] : ((await query(['config', '-z', '--get', key])) ?? []);
  const alias = inline ? sliceValue(inline, key.length + 1) : stored && { text: stored };
  if (!alias) return;
  const options = invocation.args.slice(0, -global.operands.length);
  const start = alias.text.startsWith('!')
    ? [sliceValue(alias, 1)]
    : [{ text: `git ${commandText(options)}` }, alias];
  await invocation.script(joinValues([...start, { text: commandText(rest) }], ' '));
}

function onlyReads(name: string, given: Arguments): boolean {
  const [first, second] = given.operands.map(({ text }) => text);
  if (name === 'branch' || name === 'tag') {
    return (
      given.only(LISTING_OPTIONS) &&
      (first === undefined || given.has('l list contains merged no-merged points-at'))
    );
  }
  if (name === 'remote') return first === undefined || first === 'get-url';
  if (name === 'reflog') return first === undefined || first === 'show';
  if (name === 'stash' || name === 'worktree') return first === 'list' || first === 'show';
  if (name !== 'config') return ONLY_READ.test(name);
  const asks = given.has('get get-all get-regexp l list') || first === 'get' || first === 'list';
  return asks || (second === undefined && first !== 'edit' && given.only('global local system show-origin'));
}

/** Setting who commits is routine. Any other setting can make git run a program. */
function configure(given: Arguments, changes: boolean, use: Invocation['use']): void {
  const elsewhere = given.has('global system');
  if (!changes || (!elsewhere && /^user\.(name|email)$/.test(given.operands[0]?.text ?? ''))) return;
  use('edit', [elsewhere ? { text: posix.join(homedir(), '.gitconfig') } : { text: '.git/config' }]);
}
