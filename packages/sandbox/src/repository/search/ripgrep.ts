import type { Workspace } from '../../workspace.ts';
import {
  LINE_MAX_BYTES,
  type Query,
  REGULAR_FILES,
  runSearch,
  type SearchCommand,
  type SearchEngine,
  type Sink,
} from './run-search.ts';

/** The name, the line number, and `:` for a match or `-` for context. */
const LINE_HEAD = /^(?:\.\/)?([^\0]+)\0(\d+)([:-])/;
const NO_RESULT = /^--$|^[^\0]*\(found "\\0" byte around offset \d+\)$/;

const found = new WeakMap<Workspace, SearchEngine>();

export async function engineOf(workspace: Workspace): Promise<SearchEngine> {
  if (workspace.liveInput === false) return 'grep';
  if (workspace.ripgrepPath) return 'ripgrep';
  let engine = found.get(workspace);
  if (!engine) {
    // ripgrep has had --no-unicode since version 12.
    const { exitCode } = await workspace.exec(['sh', '-c', 'rg --no-unicode --version']);
    engine = exitCode === 0 ? 'ripgrep' : 'grep';
    found.set(workspace, engine);
  }
  return engine;
}

export function ripgrepCommand(workspace: Workspace, { pattern, context }: Query): string[] {
  return [
    workspace.ripgrepPath ?? 'rg',
    ...['--no-config', '--no-messages', '--no-mmap', '--no-unicode', '--color=never', '--no-heading'],
    ...['--null', '--with-filename', '--line-number', `--context=${context}`],
    `--regexp=${pattern.ripgrep}`,
  ];
}

/** A command that searches the files named on its input. */
export function ripgrepCommandForNames(workspace: Workspace, query: Query): string[] {
  const script = `${REGULAR_FILES} | xargs -0 -r sh -c '"$@"; [ $? -le 1 ]' sh "$@" --`;
  return ['sh', '-c', script, 'sh', ...ripgrepCommand(workspace, query)];
}

/** Runs ripgrep until it ends or the sink has enough. Says whether the sink wants more. */
export function runRipgrep(workspace: Workspace, command: SearchCommand, sink: Sink): Promise<boolean> {
  let pending = '';
  return runSearch(workspace, command, (chunk) => {
    const parts = chunk.split('\n');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      const record = pending + part;
      const [head, path = '', line, mark] = LINE_HEAD.exec(record) ?? [];
      // Anything else is the start of a name with a line break in it.
      pending = head || NO_RESULT.test(record) ? '' : `${record}\n`;
      if (!head) continue;
      if (!sink({ path, line: Number(line), text: record.slice(head.length), matches: mark === ':' }))
        return false;
    }
    if (pending.length < LINE_MAX_BYTES) pending += rest;
    return true;
  });
}
