import { emitKeypressEvents, type Key } from 'node:readline';

export type Stroke = { text: string | undefined; key: Key } | { pasted: string };

const MARK_PASTES = '\x1b[?2004h';
const STOP_MARKING_PASTES = '\x1b[?2004l';

/** Reads keys one by one, and a paste as a whole, until it is disposed of. */
export function openKeyboard(stream: NodeJS.WriteStream, onStroke: (stroke: Stroke) => void): Disposable {
  const { stdin } = process;
  let pasted: string | undefined;
  let isUnmarked = false;

  function endPaste(): void {
    const text = pasted?.replace(/\r\n?/g, '\n');
    pasted = undefined;
    isUnmarked = false;
    if (text) onStroke({ pasted: text });
  }

  // Without bracketed paste, several lines in one read count as a paste, since nobody types that fast.
  function beforeKeys(chunk: Buffer | string): void {
    const text = String(chunk);
    isUnmarked = pasted === undefined && /[\r\n][^\r\n]/.test(text) && !/[^\P{Cc}\t\r\n]/u.test(text);
    if (isUnmarked) pasted = '';
  }

  function onKey(text: string | undefined, key: Key): void {
    if (key.name === 'paste-start') pasted = '';
    else if (key.name === 'paste-end') endPaste();
    else if (pasted !== undefined) pasted += key.sequence;
    else onStroke({ text, key });
  }

  function afterKeys(): void {
    if (isUnmarked) endPaste();
  }

  function close(): void {
    process.off('exit', close);
    stdin.off('data', beforeKeys).off('keypress', onKey).off('data', afterKeys);
    stream.write(STOP_MARKING_PASTES);
    stdin.setRawMode(false).pause();
  }

  emitKeypressEvents(stdin);
  stdin.prependListener('data', beforeKeys).on('keypress', onKey).on('data', afterKeys);
  stdin.setRawMode(true).resume();
  stream.write(MARK_PASTES);
  process.once('exit', close);
  return { [Symbol.dispose]: close };
}
