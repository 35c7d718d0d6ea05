import { ValidationError } from '@kerf/schema';

const MAX_FILES = 1000;
const FILE_HEADER = /^\*\*\* (Add|Delete|Update) File: *(\S.*)$/;
const MOVE_HEADER = /^\*\*\* Move to: *(\S.*)$/;
/** Models sometimes write a unified diff's line numbers, which this format does not use. */
const HUNK_HEADER = /^@@(?: -\d+(?:,\d+)? \+\d+(?:,\d+)? @@)?(.*)$/s;

export interface HunkLine {
  kind: ' ' | '-' | '+';
  text: string;
}

export interface Hunk {
  /** The texts after `@@`: lines above the hunk, such as a class and then a method. */
  anchors: string[];
  lines: HunkLine[];
  /** The hunk's last line is the file's last. */
  atEnd: boolean;
}

export type FileOperation =
  | { type: 'add'; path: string; content: string }
  | { type: 'delete'; path: string }
  | { type: 'update'; path: string; moveTo?: string; hunks: Hunk[] };

/** Parses the `*** Begin Patch` format that OpenAI's models are trained on. */
export function parsePatch(patch: string): FileOperation[] {
  const lines = patch.split(/\r?\n/);
  // Whatever wraps the patch, such as a code fence or a here-document, is skipped.
  const begin = lines.findIndex((line) => line.trim() === '*** Begin Patch');
  const end = lines.findLastIndex((line) => line.trim() === '*** End Patch');
  if (begin < 0) throw new ValidationError('The patch must start with the line "*** Begin Patch".');
  if (end < begin) throw new ValidationError('The patch must end with the line "*** End Patch".');

  const sections: { header: RegExpExecArray; body: string[]; firstLine: number }[] = [];
  for (let index = begin + 1; index < end; index++) {
    const line = lines[index] ?? '';
    const header = FILE_HEADER.exec(line.trimEnd());
    const section = sections.at(-1);
    if (header) sections.push({ header, body: [], firstLine: index + 2 });
    else if (section) section.body.push(line);
    else if (line.trim())
      throw syntaxError(index + 1, 'be "*** Add File:", "*** Update File:" or "*** Delete File:"');
  }
  if (sections.length === 0 || sections.length > MAX_FILES)
    throw new ValidationError(`A patch must change from 1 to ${MAX_FILES} files.`);

  return sections.map(({ header: [, verb, path = ''], body, firstLine }) => {
    while (body.at(-1) === '') body.pop();
    if (verb === 'Update') return parseUpdate(path, body, firstLine);
    if (verb === 'Add') return { type: 'add', path, content: parseContent(body, firstLine) };
    if (body.length > 0) throw syntaxError(firstLine, 'start another file, since a deletion has no lines');
    return { type: 'delete', path };
  });
}

function parseContent(body: readonly string[], firstLine: number): string {
  const stray = body.findIndex((line) => line !== '' && !line.startsWith('+'));
  if (stray >= 0) throw syntaxError(firstLine + stray, 'start with "+", like every line of a new file');
  return body.map((line) => `${line.slice(1)}\n`).join('');
}

function parseUpdate(path: string, body: readonly string[], firstLine: number): FileOperation {
  const moveTo = MOVE_HEADER.exec(body[0]?.trimEnd() ?? '')?.[1];
  const hunks: Hunk[] = [];
  for (const [index, line] of body.entries()) {
    if ((moveTo && index === 0) || line === '\\ No newline at end of file') continue;
    const anchor = HUNK_HEADER.exec(line)?.[1]?.trim();
    let hunk = hunks.at(-1);
    if (!hunk || (anchor !== undefined && hunk.lines.length > 0)) {
      hunk = { anchors: [], lines: [], atEnd: false };
      hunks.push(hunk);
    }
    // An empty line is context whose leading space was trimmed away.
    const kind = line[0] ?? ' ';
    if (kind === ' ' || kind === '-' || kind === '+') hunk.lines.push({ kind, text: line.slice(1) });
    else if (line.trimEnd() === '*** End of File') hunk.atEnd = true;
    else if (anchor === undefined) throw syntaxError(firstLine + index, 'start with " ", "-", "+" or "@@"');
    else if (anchor) hunk.anchors.push(anchor);
  }
  if (!moveTo && !hunks.some(({ lines }) => lines.some(({ kind }) => kind !== ' ')))
    throw new ValidationError(`The update of ${path} has no line that starts with "-" or "+".`);
  return { type: 'update', path, moveTo, hunks: hunks.filter(({ lines }) => lines.length > 0) };
}

function syntaxError(line: number, expected: string): ValidationError {
  return new ValidationError(`Line ${line} of the patch must ${expected}. Nothing was changed.`);
}
