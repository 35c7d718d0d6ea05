import { posix } from 'node:path';
import { isWithin } from '../../../folder.ts';
import { isSecretFile } from '../../../secret-files.ts';
import { isKnown, type Output } from '../../value.ts';
import { type GitCall, texts, valuesOf } from './git-call.ts';

const PATCH_OPTIONS = 'p u U L patch unified word-diff color-words cc patch-with-stat';
const SUMMARY_OPTIONS = 'stat shortstat numstat name-only name-status quiet no-patch s';
const COMPARES = /^(diff|show|log|whatchanged|diff-(index|tree|files))$/;
const NAMES_ONLY = ['-z', '--name-only', '--no-renames', '--no-ext-diff', '--no-textconv'];
const UNKNOWN_FILES = [{ text: '.', guess: '*' }];

/** Records the files whose text a command prints, and gives its output where that is a list of files. */
export async function judgeShown(call: GitCall): Promise<Output | undefined> {
  const { name, given, rest, query, files } = call;
  // After `--` an operand may look like an option, and a listing must not take it for one.
  const [action, ...others] = texts(given.operands).filter((text) => !text.startsWith('-'));
  noteRecorded(call);
  if (name === 'ls-files') {
    const kept = /^(-[comd]+|--(cached|others|modified|exclude-standard)?|[^-].*)$/s;
    return async () =>
      valuesOf(await query(['ls-files', '-z', ...texts(rest).filter((text) => kept.test(text))]));
  }
  if (name === 'grep') return grep(call);
  if (COMPARES.test(name) || /^(blame|annotate|cat-file)$/.test(name)) return compare(call);
  if (name === 'stash' && /^(show|list)$/.test(action ?? '') && given.has(PATCH_OPTIONS)) {
    const which = action === 'show' ? ['--include-untracked', ...others] : ['--format='];
    await show(call, await files('stash', action ?? '', ...NAMES_ONLY, ...which));
  } else if (name === 'format-patch' && given.has('stdout')) {
    const range =
      action === undefined || action.includes('..') || counts(call).length > 0 ? action : `${action}..`;
    await show(
      call,
      await files('log', ...NAMES_ONLY, '--format=', ...counts(call), ...(range ? [range] : [])),
    );
  } else if (name === 'status' ? given.has('v verbose') : showsHunks(call)) {
    await show(call, await files('diff', ...NAMES_ONLY, 'HEAD'));
  }
  return undefined;
}

function showsHunks({ name, given }: GitCall): boolean {
  if (name === 'commit' && given.has('dry-run') && given.has('v verbose')) return true;
  return /^(add|commit|checkout|restore|reset|stash)$/.test(name) && given.has('p patch');
}

/** Remembers what a command adds to the index, a commit or a stash, since git can't list that before it has run. */
function noteRecorded({ name, given, invocation, files }: GitCall): void {
  const { recorded } = invocation.trace.git;
  const operands = given.operands.every(isKnown) ? texts(given.operands) : [];
  const unrecorded = (untracked: boolean, ignored: boolean, paths: readonly string[]): void => {
    const which = [...(untracked ? ['--others'] : []), ...(ignored ? [] : ['--exclude-standard'])];
    const where = paths.length > 0 ? paths : [':/'];
    recorded.push(() => files('ls-files', '-z', '--full-name', '--modified', ...which, '--', ...where));
  };
  const staged = (): number => recorded.push(() => files('diff', ...NAMES_ONLY, '--cached'));
  if (/^(add|stage|update-index)$/.test(name) && !given.has('n dry-run')) {
    unrecorded(!given.has('u update'), given.has('f force add'), operands);
  } else if (name === 'commit') {
    staged();
    if (given.has('a all') || given.operands.length > 0) unrecorded(false, false, operands);
  } else if (name === 'stash' && !/^(list|show|pop|apply|drop|clear|branch)$/.test(operands[0] ?? '')) {
    staged();
    const paths = operands[0] === 'save' ? [] : operands.slice(operands[0] === 'push' ? 1 : 0);
    unrecorded(given.has('u a include-untracked all'), given.has('a all'), paths);
  }
}

async function grep(call: GitCall): Promise<Output | undefined> {
  const { given, query, cwd } = call;
  const paths = texts(given.operands.filter(isKnown).slice(given.has('e f') ? 0 : 1));
  const untracked = given.has('untracked no-index') ? ['-o'] : [];
  const searched = (): Promise<string[] | undefined> =>
    query(['ls-files', '-z', '-c', ...untracked, '--', ...paths]);
  if (given.has('l name-only files-with-matches')) return async () => valuesOf(await searched());
  const found = (await searched())?.map((path) => posix.resolve(cwd, path));
  await show(call, found, paths);
  return undefined;
}

async function compare(call: GitCall): Promise<Output | undefined> {
  const { name, given, rest, use, query, files } = call;
  const operands = texts(given.operands.filter(isKnown));
  const printsByDefault = /^(diff|show|blame|annotate|cat-file)$/.test(name);
  const patch = given.has(PATCH_OPTIONS) || (printsByDefault && !given.has(SUMMARY_OPTIONS));
  use(
    patch ? 'read' : 'name',
    operands
      .map((text) => ({ text: text.replace(/^[^:]*:(\d:)?/, '') }))
      .filter(({ text }) => !/^[!(^]/.test(text)),
  );
  // `HEAD:path` shows one file, and would print it in place of a list.
  if (!COMPARES.test(name) || operands.some((text) => /^[^:]+:|^:[^!(^]/.test(text))) return undefined;

  const narrowing = texts(rest).filter((text) => /^--(cached|staged|all|relative|root)$/.test(text));
  const targets = texts(
    rest.filter((arg) => isKnown(arg) && (arg.text === '--' || given.operands.includes(arg))),
  );
  const listing = [name, ...NAMES_ONLY, '-r', '--format=', ...counts(call), ...narrowing, ...targets];
  if (patch) await show(call, await files(...listing), await pathspecsAmong(targets, call));
  return given.has('name-only') ? async () => valuesOf(await query(listing)) : undefined;
}

/** The options that limit how many commits are shown. */
function counts({ given, rest }: GitCall): string[] {
  const bare = texts(rest).filter((text) => /^-\d+$/.test(text));
  return [...bare, ...texts(given.values('n max-count')).map((count) => `--max-count=${count}`)];
}

/** As git does, takes for paths the words after `--`, or else those that name a file. */
async function pathspecsAmong(words: readonly string[], { cwd, invocation }: GitCall): Promise<string[]> {
  if (words.includes('--')) return words.slice(words.indexOf('--') + 1);
  const { host } = invocation.trace.site;
  const found = await Promise.all(words.map((word) => host.realpath(posix.resolve(cwd, word))));
  return words.filter((word, index) => found[index] !== undefined || word.startsWith(':'));
}

/** Counts as read the files that git lists now, and those that earlier commands of the line will add to them. */
async function show(
  call: GitCall,
  listed: string[] | undefined,
  pathspecs: readonly string[] = [],
): Promise<void> {
  const { git, site } = call.invocation.trace;
  const lists = await Promise.all(git.recorded.map((list) => list()));
  if (!listed || lists.includes(undefined)) return call.use('read', UNKNOWN_FILES);
  let coming = lists.flatMap((list) => list ?? []);
  if (coming.length > 0 && pathspecs.length > 0) {
    const matching = await call.files('ls-files', '-z', '--full-name', '-co', '--', ...pathspecs);
    const matched = new Set(matching ?? coming);
    coming = coming.filter((path) => matched.has(path));
  }
  // A project may be one folder of a repository, whose other changes git shows too.
  const paths = [...new Set([...listed, ...coming])].filter(
    (path) => isWithin(site.folder.root, path) || isSecretFile(path),
  );
  call.use('read', valuesOf(paths) ?? [], { keepsLink: true, unnamed: true });
}
