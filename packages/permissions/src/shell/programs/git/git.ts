import { homedir } from 'node:os';
import { posix } from 'node:path';
import { listNames, quietGit } from '../listing.ts';
import { spellingsOf } from '../spellings.ts';
import { flag, UNKNOWN_COMMAND } from '../trace.ts';
import { isKnown, joinValues, type Output, printing, sliceValue, type Value } from '../value.ts';
import { type Arguments, readArguments } from './arguments.ts';
import { type Invocation, orHere } from './program.ts';
import { flagRemoval } from './writers.ts';

const ONLY_READ =
  /^(status|diff|log|show|grep|blame|annotate|shortlog|describe|rev-parse|rev-list|ls-files|ls-tree|cat-file|show-ref|merge-base|name-rev|check-ignore|diff-tree|for-each-ref|count-objects|version|)$/;
const VALUED =
  'm= F= n= S= G= L= message= file= author= grep= since= until= output= max-count= open-files-in-pager';
const LISTING_OPTIONS =
  'a r v l n all list remotes verbose show-current contains merged no-merged sort format points-at';
const SUMMARY_OPTIONS = 'stat shortstat numstat name-only name-status quiet no-patch s';

export async function git(invocation: Invocation): Promise<Output | undefined> {
  const { args, command, script, trace } = invocation;
  const global = readArguments(args, 'C= c= git-dir= work-tree= namespace= config-env=', { inOrder: true });
  const [subcommand = { text: '' }, ...rest] = global.operands;
  const name = subcommand.text;
  if (!isKnown(subcommand)) return flag(command, UNKNOWN_COMMAND);
  const forced = rest.some(({ text }) => /^(-f|--force)$/.test(text))
    ? [{ text: '-f' }, { text: '--force' }]
    : [];
  command.spellings.push(...spellingsOf('git', [...global.operands, ...forced]));
  for (const setting of global.values('c').filter(({ text }) => /^alias\.[^=]*=!/.test(text))) {
    await script(sliceValue(setting, setting.text.indexOf('!') + 1));
  }

  const folders = global.values('C');
  const cwd = posix.resolve(command.cwd, ...folders.map(({ text }) => text));
  const use: Invocation['use'] = (kind, paths, how) => {
    const located = paths.map((path) =>
      /^[/*]/.test(path.guess ?? path.text) ? path : joinValues([{ text: cwd }, path], '/'),
    );
    invocation.use(kind, located, how);
  };
  invocation.use('name', [...orHere(folders), ...global.values('git-dir work-tree')]);
  const given = readArguments(
    rest,
    name === 'grep' ? 'e= f= A= B= C= m= open-files-in-pager' : name === 'clean' ? 'e= force' : VALUED,
  );
  const operands = given.operands.filter(isKnown);
  const configured =
    global.has('config-env exec-path') ||
    global.values('c').some(({ text }) => !/^(color\.|core\.(quotepath|pager=cat$))/i.test(text));
  command.changes ||= configured || !onlyReads(name, given) || given.has('O open-files-in-pager ext-diff');
  use('edit', given.values('output'));
  use('read', given.values('F file'));
  const list = async (...listing: string[]): Promise<Value[] | undefined> =>
    (await listNames(trace.site, quietGit(...listing), cwd))?.map((text) => ({ text }));
  const words = rest.filter(({ text }) => !text.startsWith('-') || text === '--');

  if (name === 'rev-parse')
    return given.has('show-toplevel') ? printing(trace.site.folder.root) : printing('HEAD');
  if (name === 'ls-files') {
    const options = rest.filter(({ text }) =>
      /^(-[comd]+|--(cached|others|modified|exclude-standard))$/.test(text),
    );
    return () => list('ls-files', '-z', ...[...options, ...words].map(({ text }) => text));
  }
  if (name === 'grep') {
    const paths = operands.slice(given.has('e f') ? 0 : 1).map(({ text }) => text);
    const files = (): ReturnType<Output> =>
      list('ls-files', '-z', '-c', ...(given.has('untracked no-index') ? ['-o'] : []), '--', ...paths);
    if (given.has('l name-only files-with-matches')) return files;
    use('read', (await files()) ?? [{ text: '.', guess: '*' }]);
  } else if (/^(diff|show|log|blame|annotate|cat-file)$/.test(name)) {
    const patch = given.has('p u patch L') || (name !== 'log' && !given.has(SUMMARY_OPTIONS));
    use(
      patch ? 'read' : 'name',
      operands.map(({ text }) => ({ text: text.replace(/^[^:]*:(\d:)?/, '') })),
    );
    const narrowing = rest.filter(({ text }) =>
      /^(--cached|--staged|--all|-n?\d+|--max-count=\d+)$/.test(text),
    );
    const count = given.values('n').map(({ text }) => `--max-count=${text}`);
    const targets = [
      ...narrowing,
      ...rest.filter((arg) => isKnown(arg) && (arg.text === '--' || given.operands.includes(arg))),
    ];
    const shown = (): ReturnType<Output> =>
      list(
        name,
        '-z',
        '--name-only',
        '--relative',
        '--format=',
        '--no-ext-diff',
        '--no-textconv',
        ...count,
        ...targets.map(({ text }) => text),
      );
    // `HEAD:path` shows one file, and would print it in place of a list.
    if (!/^(diff|show|log)$/.test(name) || operands.some(({ text }) => /^[^:]+:|^:[^!(^]/.test(text)))
      return undefined;
    if (patch) use('read', (await shown()) ?? [{ text: '.', guess: '*' }], { keepsLink: true });
    return given.has('name-only') ? shown : undefined;
  } else if (name === 'config') configure(given, command.changes, use);
  else if (name === 'clean' && command.changes) {
    use('edit', orHere(given.operands));
    if (given.has('d x X')) flagRemoval(invocation);
  } else if (/^(rm|mv|restore|checkout)$/.test(name) && !given.has('cached staged b B')) {
    use('edit', operands, { keepsLink: true });
    if (name === 'mv') use('read', operands.slice(0, -1));
  } else if (/^(clone|init|worktree)$/.test(name)) use('edit', operands.slice(name === 'init' ? 0 : 1));
  else if (/^(apply|am|archive|hash-object)$/.test(name)) use('maybe', operands);
  else if (name === 'submodule' && operands[0]?.text === 'foreach')
    await script(joinValues(given.operands.slice(1), ' '));
  else if (name === 'bisect' && operands[0]?.text === 'run') await invocation.run(rest.slice(1));
  return undefined;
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
