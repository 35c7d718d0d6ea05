import type { Session } from '@kerf/agent';
import type { EventOf } from '@kerf/schema';
import { jsonLine, printable } from '@kerf/schema/text';
import { log } from '../log.ts';
import { howToOpenPath, howToWiden } from '../sandbox/options.ts';
import { eventText, logEvent } from '../terminal/event-text.ts';
import { canAsk, type Paint, paintFor } from '../terminal/paint.ts';

/** Tells of each step on stderr, which leaves stdout for the answer. With `json`, it prints each event on stdout. Each line names its `attempt`, if it has one. */
export function reportProgress(
  session: Session,
  { json, yes, reasoning = false }: { json?: boolean; yes?: boolean; reasoning?: boolean },
  attempt?: number,
): Disposable {
  const paint = paintFor(process.stderr);
  const label = attempt ? `[${attempt}] ` : '';
  let thinkingIn: string | undefined;
  const stop = session.subscribe((event) => {
    // A model that hides its thinking can be silent for minutes. A terminal shows that in its status line.
    const isHidden = event.type === 'reasoning.delta' && event.text === '';
    if (isHidden && event.messageID !== thinkingIn && !json && !canAsk()) {
      thinkingIn = event.messageID;
      log.progress(paint('dim', `${label}Thinking…`));
    }
    if (!('seq' in event)) return;
    logEvent(event.type === 'notice' ? { ...event, text: label + event.text } : event);
    if (event.type === 'permission.asked' && !yes && !canAsk()) {
      const way = howToWiden(event.request) ?? howToOpenPath(event.request);
      const next = way ? `. ${way}` : ': pass --yes to approve such calls.';
      log.warn(`${label}${event.request.reason} There is no terminal to ask on${next}`);
    }
    if (json) return void process.stdout.write(jsonLine({ ...event, attempt }));
    const text =
      event.type === 'step.finished'
        ? stepText(event, reasoning, paint)
        : eventText(event, session.state, paint);
    if (text) log.progress(label ? text.replace(/^/gm, paint('dim', label)) : text);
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
