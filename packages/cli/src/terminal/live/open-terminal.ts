import { showLogOn } from '../../log.ts';
import { canRedraw } from '../paint.ts';
import { plainTerminal } from './plain-terminal.ts';
import { redrawingTerminal } from './redrawing-terminal.ts';

import type { Terminal, TerminalOptions } from './terminal.ts';

/** Takes over `stream`. The process's log is printed through it until it is disposed of. */
export function openTerminal(stream: NodeJS.WriteStream, options: TerminalOptions): Terminal {
  const terminal = canRedraw(stream) ? redrawingTerminal(stream, options) : plainTerminal(stream);
  showLogOn(terminal.print);
  return {
    ...terminal,
    [Symbol.dispose](): void {
      showLogOn();
      terminal[Symbol.dispose]();
    },
  };
}
