import { stripVTControlCharacters } from 'node:util';
import type { Session } from '@kerf/agent';
import { runningTurn } from '@kerf/schema';
import { callLine } from '../call-text.ts';
import { latestCalls } from '../event-text.ts';
import type { Paint } from '../paint.ts';
import { oneLine } from '../printable.ts';
import type { Terminal } from './terminal.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;
const OUTPUT_KEPT_CHARS = 400;
const CALLS_SHOWN = 5;

/** Keeps the terminal's status on what a running turn is doing. `above` gives text to show over it. */
export function showActivity(
  session: Session,
  terminal: Terminal,
  paint: Paint,
  above?: () => string,
): Disposable {
  let timer: NodeJS.Timeout | undefined;
  let output = '';
  let doing = 'Waiting for the model';

  function lines(startedAt: number): string[] {
    const { state } = session;
    const elapsed = Math.max(0, Date.now() - startedAt);
    const spinner = paint('cyan', FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length));
    const running = latestCalls(state).filter(({ started, result }) => started && !result);
    const lastOutput =
      running.length > 0
        ? output
            .trimEnd()
            .split(/[\r\n]/)
            .at(-1)
        : '';
    const { attempt, maxRetries = attempt } = state.retry ?? {};
    const activity =
      running.length > 0 ? 'Running' : attempt ? `${doing} (retry ${attempt} of ${maxRetries})` : doing;
    const [what, key] = session.checking
      ? ['Checking', 'Esc skips the checks']
      : [activity, 'Ctrl-C interrupts'];
    return [
      above?.() ?? '',
      ...running.slice(0, CALLS_SHOWN).map((call) => callLine(call, paint)),
      lastOutput ? paint('dim', `  ${oneLine(stripVTControlCharacters(lastOutput), 76)}`) : '',
      `${spinner} ${paint('dim', `${what} · ${Math.floor(elapsed / 1000)}s · ${key}`)}`,
    ];
  }

  function update(): void {
    const turn = runningTurn(session.state);
    if (!turn || session.state.pendingPermissions.length > 0) hide();
    else {
      timer ??= setInterval(update, FRAME_MS);
      terminal.setStatus(lines(turn.startedAt).filter(Boolean).join('\n'));
    }
  }

  function hide(): void {
    clearInterval(timer);
    timer = undefined;
    terminal.setStatus('');
  }

  const stop = session.subscribe((event) => {
    if (event.type === 'output.delta')
      output = (output + event.text.slice(-OUTPUT_KEPT_CHARS)).slice(-OUTPUT_KEPT_CHARS);
    else if (event.type === 'text.delta') doing = 'Writing';
    else if (event.type === 'reasoning.delta') doing = 'Thinking';
    else {
      if (event.type === 'tool.started') output = '';
      doing = event.type === 'step.finished' ? 'Working' : 'Waiting for the model';
      update();
    }
  });
  return {
    [Symbol.dispose](): void {
      stop();
      hide();
    },
  };
}
