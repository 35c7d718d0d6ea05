import { ProcessTerminal } from '@earendil-works/pi-tui/dist/terminal.js';
import { setCapabilities } from '@earendil-works/pi-tui/dist/terminal-image.js';
import { TuiBase } from '@earendil-works/pi-tui/dist/tui.js';
import { visibleWidth } from '@earendil-works/pi-tui/dist/utils.js';
import { hardWrap } from '../draw/layout.ts';

/** A frame is shown at once, with no cursor, and with no wrapping in case the window has just become narrower. */
const BEGIN_FRAME = '\x1b[?2026h\x1b[?25l\x1b[?7l';
const END_FRAME = '\x1b[?7h\x1b[?2026l';
const SHOW_CURSOR = '\x1b[?25h';
/** From the second column, since tmux takes an erase from the top left corner for a `clear` and keeps what was there. */
const ERASE_BELOW = '\r \x1b[J\r';
/** While a window is dragged, tmux tells of its size only every 250 ms. */
const RESIZE_SETTLES_MS = 300;

/**
 * Prints finished lines once, into the terminal's own scrollback, and redraws only the live rows below them.
 * The library's own screen redraws the whole history, and so must wipe the scrollback whenever the window is resized.
 */
export class Screen extends TuiBase {
  readonly mode = 'regular';
  #unprinted: string[] = [];
  #drawn: string[] = [];
  #cursor = { row: 0, col: 0 };
  #width = 0;
  #resizing: { width: number; timer: NodeJS.Timeout } | undefined;

  constructor() {
    super(new ProcessTerminal(), true);
    // A link shows its address, since a model chose its words. This also saves asking tmux what it can do.
    setCapabilities({ images: null, hyperlinks: false, trueColor: false });
    this.setSuspendSignalHandler(() => this.suspend());
  }

  get width(): number {
    return this.terminal.columns;
  }

  /** The most live rows. Any more would scroll off the top, where they can't be erased. */
  get height(): number {
    return Math.max(1, this.terminal.rows - 1);
  }

  /** The lines must be printable, apart from their colours. */
  print(lines: readonly string[]): void {
    for (const line of lines) this.#unprinted.push(line);
    this.requestRender();
  }

  clearWindow(): void {
    this.terminal.write(`${this.#erase()}\x1b[H\x1b[2J`);
    this.requestRender();
  }

  suspend(): void {
    this.stop();
    // To the whole group, as the terminal would send it. The call returns once the job is resumed.
    process.kill(0, 'SIGTSTP');
    this.start();
  }

  protected override doRender(): void {
    if (this.stopped || this.#waitsForResize()) return;
    const { width, height } = this;
    const rows = this.render(width)
      .flatMap((line) => hardWrap(this.resolveFakeCursor(line), width))
      .slice(-height);
    const cursor = this.extractCursorPosition(rows, height);
    let frame = width !== this.#width || this.#unprinted.length > 0 ? this.#flush() : '';
    for (const [index, row] of rows.entries()) {
      if (row !== this.#drawn[index]) frame += `${this.#moveTo(index)}\x1b[2K${row}\x1b[0m`;
    }
    if (rows.length < this.#drawn.length) frame += this.#moveTo(rows.length) + ERASE_BELOW;
    const { row, col } = cursor ?? { row: rows.length - 1, col: 0 };
    if (frame === '' && row === this.#cursor.row && col === this.#cursor.col) return;
    frame += `${this.#moveTo(row)}\x1b[${col + 1}G${cursor ? SHOW_CURSOR : ''}`;
    this.terminal.write(BEGIN_FRAME + frame + END_FRAME);
    this.#drawn = rows;
    this.#cursor = { row, col };
    this.#width = width;
  }

  protected override afterTerminalStart(): void {
    // A frame that was asked for while another program had the terminal would hold back all later ones.
    this.renderNow();
  }

  protected override beforeTerminalStop(): void {
    this.terminal.write(`${this.#flush()}\x1b[?7h`);
  }

  protected override getExitRestorePrefix(): string {
    return `${this.#flush()}\x1b[?7h${SHOW_CURSOR}`;
  }

  /** A frame that is drawn for one width and shown at another leaves rows behind, so none is drawn until the width holds. */
  #waitsForResize(): boolean {
    const { width } = this;
    if (this.#drawn.length > 0 && width !== (this.#resizing?.width ?? this.#width)) {
      clearTimeout(this.#resizing?.timer);
      this.#resizing = { width, timer: setTimeout(() => this.#endResize(), RESIZE_SETTLES_MS).unref() };
    }
    return this.#resizing !== undefined;
  }

  #endResize(): void {
    if (!this.stopped) this.terminal.write(this.#erase());
    this.#resizing = undefined;
    this.requestRender();
  }

  /** Replaces the live rows with the lines that wait. The terminal wraps those itself, so that they are copied whole. */
  #flush(): string {
    const lines = this.#unprinted.splice(0).map((line) => `${line}\x1b[0m\r\n`);
    return `${this.#erase()}\x1b[?7h${lines.join('')}\x1b[?7l`;
  }

  #erase(): string {
    const { width } = this;
    const { row, col } = this.#cursor;
    // A terminal that was made narrower has wrapped the rows anew.
    const above = this.#drawn
      .slice(0, row)
      .reduce(
        (sum, line) => sum + Math.max(1, Math.ceil(visibleWidth(line) / width)),
        Math.floor(col / width),
      );
    this.#drawn = [];
    this.#cursor = { row: 0, col: 0 };
    return `${above > 0 ? `\x1b[${above}A` : ''}${ERASE_BELOW}`;
  }

  /** Goes down with line feeds, which scroll at the bottom of the window. */
  #moveTo(row: number): string {
    const down = row - this.#cursor.row;
    this.#cursor = { row, col: 0 };
    return down < 0 ? `\r\x1b[${-down}A` : `\r${'\n'.repeat(down)}`;
  }
}
