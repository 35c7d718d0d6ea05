import type { Session } from '@kerf/agent';
import type { DeltaEvent, SessionEvent } from '@kerf/schema';
import { log } from '../log.ts';
import { eventText, logEvent, turnFacts } from '../terminal/event-text.ts';
import { showActivity } from '../terminal/live/activity.ts';
import { askApprovals } from '../terminal/live/approvals.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { markdownFor, settledBlocks } from '../terminal/markdown.ts';
import { paintFor } from '../terminal/paint.ts';
import { printable } from '../terminal/printable.ts';

/** Shows all that happens in a session as it happens, and asks its questions. */
export function follow(
  session: Session,
  terminal: Terminal,
  { reasoning }: { reasoning?: boolean },
): Disposable {
  const paint = paintFor(process.stdout);
  const renderers = {
    text: markdownFor(process.stdout),
    reasoning: (text: string): string => text.replace(/.+/g, (line) => paint('dim', printable(line))),
  };
  let kind: keyof typeof renderers = 'text';
  let unsettled = '';
  let streamed = false;
  let lastSaid = '';

  const render = (text: string): string => renderers[kind](text.replace(/^\n+/, '').trimEnd());
  function say(text: string): void {
    if (text.trim() !== '') terminal.print(`${render(text)}\n`);
  }
  function flush(): void {
    say(unsettled);
    unsettled = '';
  }

  /** Called once a frame and not for each delta, so that a fast model costs no more than a slow one. */
  function liveText(): string {
    const { settled, rest } = settledBlocks(unsettled.replaceAll('\r\n', '\n'));
    say(settled);
    unsettled = rest;
    return render(rest);
  }

  function onDelta({ type, text }: DeltaEvent): void {
    if (type === 'output.delta' || text === '' || (type === 'reasoning.delta' && !reasoning)) return;
    const next = type === 'text.delta' ? 'text' : 'reasoning';
    if (next !== kind) flush();
    kind = next;
    unsettled += text;
    streamed ||= next === 'text';
  }

  function onEvent(event: SessionEvent): void {
    if (event.type === 'step.retrying') unsettled = '';
    if (event.type === 'step.finished' || event.type === 'turn.finished') {
      flush();
      kind = 'text';
    }
    if (event.type === 'step.finished') {
      lastSaid = event.parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('');
      if (!streamed) say(lastSaid);
      streamed = false;
    }
    if (event.type === 'input.returned') terminal.giveBack(event.text);
    logEvent(event);
    const text = eventText(event, session.state, paint);
    if (text) terminal.print(text);
    if (event.type === 'turn.finished') endTurn(event.time);
  }

  function endTurn(time: number): void {
    const turn = session.state.turns.at(-1);
    if (!turn) return;
    if (turn.status === 'failed') log.error(turn.summary);
    else if (turn.status !== 'interrupted' && turn.summary.trim() !== lastSaid.trim()) say(turn.summary);
    terminal.print(`${paint('dim', turnFacts(turn, time, session.state.usage))}\n`);
    streamed = false;
    lastSaid = '';
  }

  const stop = session.subscribe((event) => ('seq' in event ? onEvent(event) : onDelta(event)));
  const parts = [
    showActivity(session, terminal, paint, liveText),
    askApprovals(session, terminal, process.stdout),
  ];
  return {
    [Symbol.dispose](): void {
      stop();
      for (const part of parts) part[Symbol.dispose]();
    },
  };
}
