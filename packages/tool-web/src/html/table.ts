import type { Attributes } from './read-tags.ts';

const MAX_SPAN = 100;

/** The cells of a table, laid out on its grid. */
export class Table {
  hasHeader = false;
  caption = '';
  /** All in one list, which takes far less memory than a list for each row. */
  #cells: string[] = [];
  #rowStarts = [0];
  /** For each column, the last row that a cell above reaches down to. */
  #covered: number[] = [];

  get size(): number {
    return this.#cells.length;
  }

  get #column(): number {
    return this.#cells.length - (this.#rowStarts.at(-1) ?? 0);
  }

  endRow(): void {
    if (this.#column > 0) this.#rowStarts.push(this.#cells.length);
  }

  addCell(text: string, { colspan, rowspan }: Attributes): void {
    const row = this.#rowStarts.length;
    const spanOf = (value?: string): number =>
      Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), MAX_SPAN);
    while ((this.#covered[this.#column] ?? 0) >= row) this.#cells.push('');
    for (let index = 0; index < spanOf(colspan); index++) {
      if (rowspan) this.#covered[this.#column] = row + spanOf(rowspan) - 1;
      this.#cells.push(index === 0 ? text : '');
    }
  }

  /** For a table that only lays out a page. */
  asBlocks(): string {
    return this.#cells.filter((cell) => cell !== '').join('\n\n');
  }

  /** A markdown table, with the first row as its head, or else cells between tabs. */
  asGrid(markdown: boolean): string {
    this.endRow();
    const starts = this.#rowStarts;
    const width = starts.reduce((most, start, row) => Math.max(most, start - (starts[row - 1] ?? 0)), 0);
    const lines = starts.slice(1).map((end, row) => {
      const cells = this.#cells.slice(starts[row], end);
      if (!markdown) return cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t');
      const escaped = cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\n+/g, '<br>'));
      // Joining makes one flat string, where adding would make a chain of them.
      const line = ['|', escaped.join(' | '), '|'].join(' ');
      return row > 0 ? line : `${line}${' |'.repeat(width - cells.length)}\n|${' --- |'.repeat(width)}`;
    });
    return lines.join('\n');
  }
}
