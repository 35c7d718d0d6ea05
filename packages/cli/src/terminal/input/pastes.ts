const [START, END] = ['\x1b[200~', '\x1b[201~'];

export interface PasteReader extends Disposable {
  /** Whether `data` was a paste or a part of one. */
  take(data: string): boolean;
}

/** Gives each paste whole. Where a terminal does not mark pastes, several lines in one read count as one: nobody types that fast. */
export function readPastes(onPaste: (text: string) => void): PasteReader {
  let unmarked: string | undefined;

  function beforeKeys(chunk: Buffer | string): void {
    const text = String(chunk);
    if (unmarked !== undefined || !/[\r\n][^\r\n]/.test(text) || /[^\P{Cc}\t\r\n]/u.test(text)) return;
    unmarked = '';
    setImmediate(() => {
      const pasted = unmarked;
      unmarked = undefined;
      if (pasted) onPaste(pasted);
    });
  }

  process.stdin.prependListener('data', beforeKeys);
  return {
    take(data) {
      const isMarked = data.startsWith(START);
      if (isMarked) onPaste(data.slice(START.length, -END.length));
      else if (unmarked !== undefined) unmarked += data;
      return isMarked || unmarked !== undefined;
    },
    [Symbol.dispose]: () => void process.stdin.off('data', beforeKeys),
  };
}

/** A paste as the library's fields take it. */
export function markedPaste(text: string): string {
  return START + text + END;
}
