import type { TUI } from '@earendil-works/pi-tui';
import { Editor } from '@earendil-works/pi-tui/dist/components/editor.js';
import { listTheme, type Theme } from '../draw/theme.ts';
import type { Style } from '../paint.ts';
import { printable } from '../printable.ts';
import { markedPaste } from './pastes.ts';

/** Stands for a tab, which the library would turn into spaces. Unicode keeps it for use inside a program. */
const TAB = '\uFDD0';
const MARGIN = 2;

/** The library's editor, with a prompt, and with tabs kept. */
export class PromptEditor extends Editor {
  accent: Style = 'cyan';
  onEntry?: (text: string) => void;
  readonly #theme: Theme;

  constructor(tui: TUI, theme: Theme) {
    const borderColor = (text: string): string => theme.paint('dim', text);
    super(
      tui,
      { borderColor, selectList: listTheme(theme) },
      { paddingX: MARGIN, autocompleteMaxVisible: 8 },
    );
    this.#theme = theme;
    this.focused = true;
    this.onSubmit = (text) => this.onEntry?.(text.replaceAll(TAB, '\t'));
  }

  /** The whole text, with each paste in the place of its label. */
  get text(): string {
    return this.getExpandedText().replaceAll(TAB, '\t');
  }

  set text(text: string) {
    this.setText(editable(text));
  }

  get isEmpty(): boolean {
    return this.getText() === '';
  }

  paste(text: string): void {
    this.handleInput(markedPaste(editable(text)));
  }

  /** Puts back a message that was not sent, and keeps what has been typed since. */
  giveBack(text: string): void {
    this.text = [this.text, text].filter(Boolean).join('\n');
  }

  remember(entry: string): void {
    this.addToHistory(editable(entry));
  }

  override render(width: number): string[] {
    const { paint } = this.#theme;
    const prompt = paint(this.getText().startsWith('!') ? 'yellow' : this.accent, '>');
    return super
      .render(width)
      .map((row, index) => (index === 1 ? prompt + row.slice(1) : row))
      .map((row) => row.trimEnd().replaceAll(TAB, paint('dim', '→')));
  }
}

function editable(text: string): string {
  return printable(text.replace(/\r\n?/g, '\n')).replaceAll('\t', TAB);
}
