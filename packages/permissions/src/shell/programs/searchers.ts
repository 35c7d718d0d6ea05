import { posix } from 'node:path';
import picomatch from 'picomatch';
import { listBelow, listNames } from '../listing.ts';
import { flag, type Reach, UNKNOWN_COMMAND } from '../trace.ts';
import { isKnown, type Output, type Value } from '../value.ts';
import { type Arguments, type Invocation, orHere, type ProgramAnalysers, readArguments } from './program.ts';

const COMMON = 'e= f= m= A= B= C= regexp= file= max-count= context= after-context= before-context=';
const GREP = `${COMMON} d= D= include= exclude= exclude-dir= exclude-from= directories= recursive`;
const MATCHING = 'E F P i w x';
const NOT_MATCHING =
  'r R n H h I s o e m A B C regexp recursive line-number color include exclude exclude-dir';
const RIPGREP = `${COMMON} g= t= T= r= j= M= d= E= files glob= iglob= type= type-not= replace= max-depth= sort= color= pre= hostname-bin= ignore ignore-file=`;

function matchesAny(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  return picomatch(
    patterns.flatMap((glob) => [`**/${glob}`, `**/${glob}/**`]),
    { dot: true },
  );
}

function texts(values: readonly Value[]): string[] {
  return values.filter(isKnown).map(({ text }) => text);
}

function search(invocation: Invocation, given: Arguments, reach: Reach | undefined): Output | undefined {
  const { command, state, trace, use } = invocation;
  const named = given.operands.slice(given.has('e f regexp file files') ? 0 : 1);
  const paths = reach ? orHere(named) : named;
  use('read', given.values('f file'));
  if (paths.length === 0) return given.only('v E F i e w x z') ? state.input : undefined;
  const namesOnly = given.has('l files-with-matches files-without-match files');
  if (given.has('files')) use('name', paths);
  else use('read', paths, { below: reach && namesOnly ? { ...reach, shows: async () => false } : reach });
  if (!namesOnly || !paths.every(isKnown)) return undefined;
  return async () => {
    const found: Value[][] = [];
    for (const path of paths) {
      const names = reach ? await listBelow(trace.site, posix.resolve(command.cwd, path.text), reach) : [];
      if (!names) return undefined;
      const files = names.filter((name) => !/(^|\/)(\.git|node_modules)$/.test(name));
      found.push(names.length > 0 ? files.map((name) => ({ text: posix.join(path.text, name) })) : [path]);
    }
    return found.flat();
  };
}

function grep(invocation: Invocation): Output | undefined {
  const given = readArguments(invocation.args, GREP);
  const recursive =
    given.has('r R recursive dereference-recursive') ||
    texts(given.values('d directories')).includes('recurse');
  const included =
    given.has('include') && given.values('include').every(isKnown)
      ? matchesAny(texts(given.values('include')))
      : undefined;
  const excluded = matchesAny(texts(given.values('exclude exclude-dir')));
  const takes = (path: string): boolean => (included?.(path) ?? true) && !excluded(path);
  const followsLinks = given.has('R dereference-recursive');
  const shows = (path: string): Promise<boolean> => grepFinds(invocation, given, path);
  return search(invocation, given, recursive ? { takes, followsLinks, shows } : undefined);
}

/** A search of the whole project is routine, so it asks only when a guarded file really holds a match. */
async function grepFinds(
  { name, command, trace }: Invocation,
  given: Arguments,
  path: string,
): Promise<boolean> {
  const patterns = given.has('e regexp') ? given.values('e regexp') : given.operands.slice(0, 1);
  if (name !== 'grep' || !given.only(`${MATCHING} ${NOT_MATCHING}`) || !patterns.every(isKnown)) return true;
  const flags = MATCHING.split(' ').filter((letter) => given.has(letter));
  const argv = ['grep', `-c${flags.join('')}`, ...patterns.flatMap(({ text }) => ['-e', text]), path];
  return (await listNames(trace.site, argv, command.cwd))?.join('') !== '0\n';
}

async function ripgrep(invocation: Invocation): Promise<Output | undefined> {
  const { args, command, state } = invocation;
  const given = readArguments(args, RIPGREP);
  if (given.has('pre hostname-bin pager')) flag(command, UNKNOWN_COMMAND);
  const globs = texts(given.values('g glob iglob'));
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  const [included, excluded] = [
    matchesAny(wanted),
    matchesAny(globs.flatMap((glob) => /^!(.*)/.exec(glob)?.[1] ?? [])),
  ];
  const unrestricted = args.reduce(
    (count, { text }) => count + (/^-[a-z]*?(u+)/.exec(text)?.[1]?.length ?? 0),
    0,
  );
  const hidden = given.has('hidden . unrestricted') || unrestricted > 1;
  // A glob that names a file takes it even when it is hidden or ignored.
  const takes = (path: string): boolean =>
    !excluded(path) && (wanted.length > 0 ? included(path) : hidden || !/(^|\/)\./.test(path));
  const skipsIgnored = wanted.length === 0 && !given.has('u unrestricted no-ignore no-ignore-vcs');
  const piped =
    given.operands.length === 1 && !given.has('e f files l') && (await state.input()) !== undefined;
  return search(
    invocation,
    given,
    piped ? undefined : { takes, skipsIgnored, followsLinks: given.has('L follow') },
  );
}

export const SEARCHERS: ProgramAnalysers = {
  'grep egrep fgrep zgrep': grep,
  'rg ag': ripgrep,
  async 'fd fdfind'({ args, run, use }) {
    const start = args.findIndex(({ text }) => /^(-[a-zA-Z]*[xX]|--exec(-batch)?)$/.test(text));
    const given = readArguments(
      args.slice(0, start < 0 ? undefined : start),
      'e= t= E= d= extension= type= exclude=',
    );
    use('name', orHere(given.operands.slice(1)));
    return start < 0 ? undefined : run([...args.slice(start + 1), { text: '{}', guess: '*' }]);
  },
};
