import { Flow, Gap } from './flow.ts';
import type { Attributes } from './read-tags.ts';

const MAX_SPAN = 100;
/** A cell's text never holds this: a page's own are dropped. */
const CELL_END = '\0';

/** The cells of a table, laid out on its grid. */
export class Table {
  hasHeader = false;
  caption = '';
  size = 0;
  /** One text for all cells, which takes far less memory than a list of them. */
  readonly #cells = new Flow();
  readonly #rowSizes: number[] = [];
  #column = 0;
  /** For each column, the last row that a cell above reaches down to. */
  readonly #covered: number[] = [];

  endRow(): void {
    if (this.#column > 0) this.#rowSizes.push(this.#column);
    this.#column = 0;
  }

  addCell(text: string, { colspan, rowspan }: Attributes): void {
    const row = this.#rowSizes.length;
    while ((this.#covered[this.#column] ?? -1) >= row) this.#push('');
    for (let index = 0; index < spanOf(colspan); index++) {
      if (rowspan) this.#covered[this.#column] = row + spanOf(rowspan) - 1;
      this.#push(index === 0 ? text.replaceAll(CELL_END, '') : '');
    }
  }

  /** For a table that only lays out a page. */
  asBlocks(): string {
    const blocks = new Flow();
    for (const cells of this.#rows()) for (const cell of cells) blocks.addAfter(Gap.block, cell);
    return blocks.text;
  }

  /** A markdown table, with the first row as its head, or else cells between tabs. */
  asGrid(markdown: boolean): string {
    this.endRow();
    const width = this.#rowSizes.reduce((most, size) => Math.max(most, size), 0);
    const lines = new Flow();
    for (const cells of this.#rows()) {
      const head =
        lines.length === 0 ? `${' |'.repeat(width - cells.length)}\n|${' --- |'.repeat(width)}` : '';
      const line = markdown
        ? `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\n+/g, '<br>')).join(' | ')} |${head}`
        : cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t');
      lines.addAfter(Gap.line, line);
    }
    return lines.text;
  }

  #push(text: string): void {
    this.#cells.add(text + CELL_END);
    this.#column++;
    this.size++;
  }

  *#rows(): Generator<string[]> {
    this.endRow();
    const { text } = this.#cells;
    let start = 0;
    for (const size of this.#rowSizes) {
      const cells: string[] = [];
      while (cells.length < size) {
        const end = text.indexOf(CELL_END, start);
        cells.push(text.slice(start, end));
        start = end + 1;
      }
      yield cells;
    }
  }
}

function spanOf(value: string | undefined): number {
  return value ? Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), MAX_SPAN) : 1;
}
