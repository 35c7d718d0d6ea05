/** What stands between two pieces of text: nothing, a space, a line break or an empty line. The widest wins. */
export const Gap = { none: 0, space: 1, line: 2, block: 3 } as const;
const SEPARATORS = ['', ' ', '\n', '\n\n'];
const PIECES_AT_ONCE = 512;

/** A string builder. The gaps at its two ends are not written, but left to the flow that it is appended to. */
export class Flow {
  leadingGap: number = Gap.none;
  gap: number = Gap.none;
  multiline = false;
  length = 0;
  #joined = '';
  #pieces: string[] = [];

  get text(): string {
    // `+` chains and copies nothing, so a long text is not copied again by each element round it.
    return this.#pieces.reduce((text, piece) => text + piece, this.#joined);
  }

  widen(gap: number): void {
    if (gap > this.gap) this.gap = gap;
  }

  add(text: string): void {
    if (text === '') return;
    if (this.length === 0) this.leadingGap = this.gap;
    else if (this.gap !== Gap.none) {
      this.multiline ||= this.gap >= Gap.line;
      this.#pieces.push(SEPARATORS[this.gap] ?? '');
    }
    this.gap = Gap.none;
    this.length += text.length;
    if (this.#pieces.push(text) < PIECES_AT_ONCE) return;
    // Joined in batches: a chain of a million small strings takes many times the memory of its text.
    this.#joined += this.#pieces.join('');
    this.#pieces = [];
  }

  addAfter(gap: number, text: string): void {
    this.widen(gap);
    this.add(text);
  }

  /** Takes in another flow, as `text`. */
  take(inner: Flow, text: string): void {
    this.addAfter(inner.leadingGap, text);
    this.widen(inner.gap);
    this.multiline ||= inner.multiline;
  }
}
