import { createInterface } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';
import { counted, printable } from '../printable.ts';
import type { FooterContent } from './footer.ts';
import type { Stroke } from './keyboard.ts';
import type { ReadOptions } from './terminal.ts';

const INLINE_MAX_CHARS = 500;

/** One entry, while it is being typed. */
export interface Field {
  take(stroke: Stroke): void;
  /** Adds text at the end, on a line of its own. */
  append(text: string): void;
  /** Empties it. False when it was empty. */
  clear(): boolean;
  content(): FooterContent;
}

/** A hidden readline interface does the editing. A multi-line paste is shown as a placeholder until it is sent. */
export function createField(options: ReadOptions, onEnd: (entry: string | undefined) => void): Field {
  const { prompt, history = [], hint, completions = [] } = options;
  const blocks = new Map<string, string>();
  let earlierLines: string[] = [];

  function labelled(text: string): string {
    if (text.length <= INLINE_MAX_CHARS && printable(text) === text && !/[\n\t]/.test(text)) return text;
    const label = `[#${blocks.size + 1}: ${counted(text.trimEnd().split('\n').length, 'line')}]`;
    blocks.set(label, text);
    return label;
  }

  const editor = createInterface({
    input: new PassThrough(),
    output: new Writable({ write: (_chunk, _encoding, done) => done() }),
    terminal: true,
    history: history.map(labelled).reverse(),
    historySize: history.length + 1,
    completer: (line: string) => [completions.filter((each) => line !== '' && each.startsWith(line)), line],
  });
  editor.on('close', () => onEnd(undefined));
  editor.on('line', (line) => {
    if (line.endsWith('\\')) earlierLines.push(line.slice(0, -1));
    else
      onEnd(
        [...earlierLines, line]
          .join('\n')
          .replace(/\[#\d+: \d+ lines?\]/g, (label) => blocks.get(label) ?? label),
      );
  });

  function clear(): boolean {
    const hadText = editor.line !== '' || earlierLines.length > 0;
    earlierLines = [];
    editor.write(null, { ctrl: true, name: 'e' });
    editor.write(null, { ctrl: true, name: 'u' });
    return hadText;
  }

  return {
    take(stroke) {
      if ('pasted' in stroke) editor.write(labelled(stroke.pasted));
      else if (stroke.key.meta && stroke.key.name === 'return') editor.write('\\\r');
      else editor.write(stroke.text, stroke.key);
    },
    append(text) {
      editor.write(null, { ctrl: true, name: 'e' });
      if (editor.line !== '') editor.write('\\\r');
      editor.write(labelled(text));
    },
    clear,
    content() {
      const { line, cursor } = editor;
      const below = hint?.(line);
      return {
        before: prompt + printable([...earlierLines, line.slice(0, cursor)].join('\n  ')),
        after: printable(line.slice(cursor)) + (below ? `\n${below}` : ''),
      };
    },
  };
}
