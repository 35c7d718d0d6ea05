import type { Workspace } from '../../workspace.ts';
import { GIT_ON_ITS_OWN } from '../git.ts';
import { lineFinder } from './line-finder.ts';
import { printEscaped, printPosix } from './pattern/print.ts';
import type { Pattern } from './pattern/syntax.ts';

export type SearchEngine = 'ripgrep' | 'git-grep' | 'grep';

export interface Query {
  engine: SearchEngine;
  pattern: Pattern;
  context: number;
}

/** An engine follows a link that it is given by name, and would wait for ever on a pipe. */
const REGULAR_FILES = `xargs -0 sh -c 'for f; do [ -f "$f" ] && [ ! -L "$f" ] && [ -r "$f" ] && printf "%s\\0" "$f"; done; :' sh`;
/** An argument can't hold bytes that are not UTF-8, so the shell makes them. */
const POSIX_PATTERN = 'PATTERN=$(printf -- "$1"); export PATTERN';

// Outside any repository git reads no attributes, so only its content makes a file binary.
const ON_ITS_OWN = Object.entries(GIT_ON_ITS_OWN).map(([name, value]) => `${name}=${value}`);
const GIT_GREP = `${ON_ITS_OWN.join(' ')} GIT_LITERAL_PATHSPECS=1 \\
  git --no-pager grep --no-index --no-color -I -E -z -n --column -C "$0" \\
  \${EACH_LINE:+'('} -e "$PATTERN" \${EACH_LINE:+')'} -- "$@"; [ $? -le 1 ]`;

// BusyBox can neither skip binary files nor end a name with a NUL.
const GREP = `found=$(grep -l -E -e "$PATTERN" -- "$@"); [ $? -le 1 ] || exit
for f; do
  case $found in *"$f"*) ;; *) continue ;; esac
  [ -z "$(head -c 8000 "$f" | tr -c -d '\\000' | tr '\\000' 0)" ] || continue
  printf '%s\\0000-\\n' "$f"
  grep -a -n -E -C "$0" -e "$PATTERN" -- "$f"
done; :`;

// ripgrep has had --no-unicode since version 12.
const FIND_ENGINE = 'rg --no-unicode --version >/dev/null && echo rg || command -v git';

const found = new WeakMap<Workspace, SearchEngine>();

export async function engineOf(workspace: Workspace): Promise<SearchEngine> {
  if (workspace.liveInput === false) return 'grep';
  if (workspace.ripgrepPath) return 'ripgrep';
  let engine = found.get(workspace);
  if (!engine) {
    const { stdout } = await workspace.exec(['sh', '-c', FIND_ENGINE]);
    engine = stdout.endsWith('rg\n') ? 'ripgrep' : stdout.endsWith('git\n') ? 'git-grep' : 'grep';
    found.set(workspace, engine);
  }
  return engine;
}

export function ripgrepCommand(workspace: Workspace, { pattern, context }: Query): string[] {
  return [
    workspace.ripgrepPath ?? 'rg',
    ...['--no-config', '--no-messages', '--no-mmap', '--no-unicode', '--color=never', '--no-heading'],
    ...['--null', '--with-filename', '--line-number', `--context=${context}`],
    `--regexp=${printEscaped(pattern)}`,
  ];
}

/** A command that searches the files named on its input. */
export function commandForNames(workspace: Workspace, query: Query): string[] {
  if (query.engine === 'ripgrep') {
    const script = `${REGULAR_FILES} | xargs -0 -r sh -c '"$@"; [ $? -le 1 ]' sh "$@" --`;
    return ['sh', '-c', script, 'sh', ...ripgrepCommand(workspace, query)];
  }
  const octal = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const pattern = printPosix(query.pattern).replace(/[^ -~]|[\\%]/g, octal);
  // Unless parentheses make it go line by line, git finds an empty line after the last one.
  const eachLine = query.engine === 'git-grep' && lineFinder(query.pattern)('') ? 'export EACH_LINE=1; ' : '';
  // Both compare every name in a batch with every other.
  const script = `${eachLine}${POSIX_PATTERN}; ${REGULAR_FILES} | xargs -0 -r -n 250 sh -c "$2" "$3"`;
  return [
    'sh',
    '-c',
    script,
    'sh',
    pattern,
    query.engine === 'grep' ? GREP : GIT_GREP,
    String(query.context),
  ];
}
