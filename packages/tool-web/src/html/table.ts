import { Flow, Gap } from './flow.ts';
import type { Attributes } from './read-tags.ts';

const MAX_SPAN = 100;
/** A cell's text never holds these: a page's own are dropped. */
const CELL_END = '\x1f';
const ROW_END = '\x1e';

/** The cells of a table, laid out on its grid. */
export class Table {
  hasHeader = false;
  caption = '';
  size = 0;
  /** One text for all cells, which takes far less memory than a list of them. */
  readonly #cells = new Flow();
  #width = 0;
  #row = 0;
  #namesColumns = true;
  #column = 0;
  /** For each column, the last row that a cell above reaches down to. */
  readonly #covered: number[] = [];

  endRow(): void {
    if (this.#column === 0) return;
    this.#cells.add(ROW_END);
    this.#width = Math.max(this.#width, this.#column);
    this.#row++;
    this.#column = 0;
  }

  addCell(text: string, { colspan, rowspan }: Attributes, isHeader: boolean): void {
    const row = this.#row;
    this.hasHeader ||= isHeader;
    if (row === 0 && !isHeader && text !== '') this.#namesColumns = false;
    while ((this.#covered[this.#column] ?? -1) >= row) this.#push('');
    for (let index = 0; index < spanOf(colspan); index++) {
      if (rowspan) this.#covered[this.#column] = row + spanOf(rowspan) - 1;
      this.#push(index === 0 ? text.replaceAll(CELL_END, '').replaceAll(ROW_END, '') : '');
    }
  }

  /** For a table that only lays out a page. */
  asBlocks(): string {
    const blocks = new Flow();
    for (const cells of this.#rows()) for (const cell of cells) blocks.addAfter(Gap.block, cell);
    return blocks.text;
  }

  /** Row after row, with each cell as a block under the name of its column. */
  asRecords(spend: (chars: number) => void): string {
    this.endRow();
    if (!this.#namesColumns || this.#row < 2) return this.asBlocks();
    const blocks = new Flow();
    const rows = this.#rows();
    const names: string[] = rows.next().value;
    for (const cells of rows) {
      for (let column = 0; column < Math.max(names.length, cells.length); column++) {
        const name = names[column] ?? '';
        spend(name.length + 2);
        blocks.addAfter(Gap.block, name);
        blocks.addAfter(Gap.block, cells[column] ?? '');
      }
    }
    return blocks.text;
  }

  /** A markdown table, with the first row as its head, or else cells between tabs. */
  asGrid(markdown: boolean): string {
    this.endRow();
    const width = this.#width;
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
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf(ROW_END, start);
      yield text.slice(start, end - 1).split(CELL_END);
      start = end + 1;
    }
  }
}

function spanOf(value: string | undefined): number {
  return value ? Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), MAX_SPAN) : 1;
}
