import { fit } from '../draw/layout.ts';
import { markdownLines, splitSettled } from '../draw/markdown.ts';
import { reasoningLines } from '../draw/messages.ts';
import { oneLine } from '../printable.ts';
import type { ViewContext } from './view-context.ts';

/** New text is laid out this often, so that neither a fast model nor a key pays for more. */
const LAYOUT_MS = 33;
const REASONING_ROWS = 3;
/** Of a block that never settles, only the end is laid out while it comes. */
const LIVE_MAX_CHARS = 6000;

/** The reply that is coming. What is settled goes to the scrollback, and the rest stays live. */
export interface Reply {
  add(kind: 'text' | 'reasoning', text: string): void;
  rows(width: number): string[];
  /** Prints the rest. Returns whether anything had come. */
  finish(): boolean;
  /** Drops what has not been printed, since the step is being tried again. */
  discard(): void;
}

export function createReply(context: ViewContext): Reply {
  const { screen, scrollback, theme, preferences } = context;
  let [text, reasoning] = ['', ''];
  let [isMidBlock, hasCome] = [false, false];
  let timer: NodeJS.Timeout | undefined;
  let live = { width: 0, rows: [] as string[] };

  function layOut(): void {
    timer = undefined;
    const split = splitSettled(text);
    if (split.settled.trim() !== '') {
      printText(split.settled);
      isMidBlock = split.isMidBlock === true;
    }
    text = split.rest;
    live = { width: screen.width, rows: liveRows(screen.width) };
    screen.requestRender();
  }

  function liveRows(width: number): string[] {
    if (reasoning !== '') {
      const rows = reasoningLines(reasoning.slice(-LIVE_MAX_CHARS / 2), width, theme);
      return [
        '',
        ...(preferences.showsReasoning ? rows : rows.filter((row) => row.trim()).slice(-REASONING_ROWS)),
      ];
    }
    const rows = markdownLines(text.slice(-LIVE_MAX_CHARS), width, theme.paint);
    return isMidBlock || rows.length === 0 ? rows : ['', ...rows];
  }

  function printText(markdown: string): void {
    scrollback.add(markdownLines(markdown, screen.width, theme.paint), { joined: isMidBlock });
  }

  function flush(): void {
    printReasoning(reasoning, context);
    printText(text);
    reset();
  }

  function reset(): void {
    clearTimeout(timer);
    [text, reasoning, isMidBlock, timer] = ['', '', false, undefined];
    live = { width: 0, rows: [] };
  }

  return {
    add(kind, delta) {
      if (delta === '') return;
      if ((kind === 'text' ? reasoning : text) !== '') flush();
      if (kind === 'text') text = (text + delta).replaceAll('\r\n', '\n');
      else reasoning += delta;
      hasCome = true;
      timer ??= setTimeout(layOut, LAYOUT_MS);
    },
    rows(width) {
      if (live.width !== width) live = { width, rows: liveRows(width) };
      return live.rows;
    },
    finish() {
      const had = hasCome;
      flush();
      hasCome = false;
      return had;
    },
    discard() {
      reset();
      hasCome = false;
    },
  };
}

/** All of it when the person wants that, and otherwise its first words. */
export function printReasoning(text: string, { screen, scrollback, theme, preferences }: ViewContext): void {
  if (text.trim() === '') return;
  if (preferences.showsReasoning) scrollback.add(reasoningLines(text, screen.width, theme));
  else
    scrollback.add([fit(theme.paint(['dim', 'italic'], `· Thought: ${oneLine(text, 300)}`), screen.width)]);
}
