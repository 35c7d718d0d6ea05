import type { Session } from '@kerf/agent';
import { runningTurn, viewOf } from '@kerf/schema';
import { outputLines } from '../call-text.ts';
import { latestCalls } from '../event-text.ts';
import type { Paint } from '../paint.ts';
import { oneLine } from '../printable.ts';
import { SPINNER_MS, spinnerFrame } from '../spinner.ts';
import type { LineTerminal } from './line-terminal.ts';

const OUTPUT_KEPT_CHARS = 400;

/** Keeps the terminal's status line on what a running turn is doing. */
export function showActivity(session: Session, terminal: LineTerminal, paint: Paint): Disposable {
  let output = '';
  let doing = 'Waiting for the model';

  function statusLine(): string {
    const { state } = session;
    const turn = runningTurn(state);
    if (!turn || state.pendingPermissions.length > 0) return '';
    const call = latestCalls(state).find(({ started, result }) => started && !result);
    const view = call && viewOf(call);
    const what = session.checking ? 'Checking' : view ? `${view.title} ${view.subject}` : doing;
    const seconds = Math.max(0, Math.floor((Date.now() - turn.startedAt) / 1000));
    const facts = [oneLine(what, 50), `${seconds}s`, oneLine(outputLines(output).at(-1) ?? '', 200)];
    return `${paint('cyan', spinnerFrame())} ${paint('dim', facts.filter(Boolean).join(' · '))}`;
  }

  const timer = setInterval(() => terminal.setStatus(statusLine()), SPINNER_MS);
  const stop = session.subscribe((event) => {
    if (event.type === 'output.delta') output = (output + event.text).slice(-OUTPUT_KEPT_CHARS);
    else if (event.type === 'text.delta') doing = 'Writing';
    else if (event.type === 'reasoning.delta') doing = 'Thinking';
    else {
      [output, doing] = ['', 'Waiting for the model'];
      terminal.setStatus(statusLine());
    }
  });
  return {
    [Symbol.dispose](): void {
      stop();
      clearInterval(timer);
      terminal.setStatus('');
    },
  };
}
