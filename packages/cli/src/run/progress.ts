import type { Session } from '@kerf/agent';
import type { EventOf } from '@kerf/schema';
import { log } from '../log.ts';
import { howToWiden } from '../sandbox/options.ts';
import { eventText, logEvent } from '../terminal/event-text.ts';
import { canAsk, type Paint, paintFor } from '../terminal/paint.ts';
import { jsonLine, printable } from '../terminal/printable.ts';

/** Prints each lasting event on stdout, one a line. */
export function followAsJSON(session: Session): Disposable {
  const stop = session.subscribe((event) => {
    if (!('seq' in event)) return;
    logEvent(event);
    process.stdout.write(jsonLine(event));
  });
  return { [Symbol.dispose]: stop };
}

/** Tells of each step on stderr. The answer is left for stdout. */
export function followAsText(session: Session, { reasoning = false }: { reasoning?: boolean }): Disposable {
  const paint = paintFor(process.stderr);
  let thinkingIn: string | undefined;
  const stop = session.subscribe((event) => {
    // A model that hides its thinking can be silent for minutes. A terminal shows that in its status line.
    if (
      event.type === 'reasoning.delta' &&
      event.text === '' &&
      event.messageID !== thinkingIn &&
      !canAsk()
    ) {
      thinkingIn = event.messageID;
      log.progress(paint('dim', 'Thinking…'));
    }
    if (!('seq' in event)) return;
    logEvent(event);
    const text =
      event.type === 'step.finished'
        ? stepText(event, reasoning, paint)
        : eventText(event, session.state, paint);
    if (text) log.progress(text);
  });
  return { [Symbol.dispose]: stop };
}

/** With no terminal, a request is refused at once. This tells the person why, and what to do. */
export function explainRefusals(session: Session): Disposable {
  const stop = session.subscribe((event) => {
    if (event.type !== 'permission.asked') return;
    const way = howToWiden(event.request);
    const next = way ? `. ${way}` : ': pass --yes to approve such calls.';
    log.warn(`${event.request.reason} There is no terminal to ask on${next}`);
  });
  return { [Symbol.dispose]: stop };
}

function stepText(
  { parts, interrupted }: EventOf<'step.finished'>,
  reasoning: boolean,
  paint: Paint,
): string {
  const isAnswer = !interrupted && parts.every(({ type }) => type !== 'tool-call');
  const texts = parts.map((part) => {
    if (part.type === 'reasoning') return reasoning && paint('dim', printable(part.text.trim()));
    return part.type === 'text' && !isAnswer && printable(part.text.trim());
  });
  return texts.filter(Boolean).join('\n');
}
