import type { SearchEngine } from './engines.ts';

/** The rest of a longer line is dropped. */
const LINE_MAX_BYTES = 16 * 1024 * 1024;

/** The path and the text are raw: one byte in each character. */
export interface OutputLine {
  path: string;
  line: number;
  text: string;
  /** False for a line of context. */
  matches: boolean;
}

/** The name, the number, and a mark that only a match has. grep names a file once, with the number 0. */
const HEADS: Record<SearchEngine, RegExp> = {
  ripgrep: /^([^\0]+)\0(\d+)(?:(:)|-)/,
  'git-grep': /^([^\0]+)\0(\d+)\0(\d+\0)?/,
  grep: /^(?:([./][^\0]*)\0)?(\d+)(?:(:)|-)/,
};
const NO_RESULT = /^--$|^[^\0]*\(found "\\0" byte around offset \d+\)$/;

/** Takes an engine's output in pieces, and gives the lines that each piece completes. */
export function outputParser(engine: SearchEngine): (piece: string) => OutputLine[] {
  let pending = '';
  let path = '';
  return (piece) => {
    const lines: OutputLine[] = [];
    const parts = piece.split('\n');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      const record = pending + part;
      const head = HEADS[engine].exec(record);
      // Anything else is the start of a name with a line break in it.
      pending = head || NO_RESULT.test(record) ? '' : `${record}\n`;
      if (!head) continue;
      path = head[1]?.replace(/^\.\//, '') ?? path;
      const line = Number(head[2]);
      if (line > 0) lines.push({ path, line, text: record.slice(head[0].length), matches: !!head[3] });
    }
    if (pending.length < LINE_MAX_BYTES) pending += rest;
    return lines;
  };
}
