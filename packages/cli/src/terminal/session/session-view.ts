import { describeEnding } from '@kerf/schema';
import { diffLines, parseDiff } from '../draw/diff.ts';
import type { Question } from '../input/question.ts';
import { notify } from '../screen/notify.ts';
import { createActivity } from './activity.ts';
import { type Expandable, expandables } from './expandable.ts';
import { createQuestions } from './questions.ts';
import { createReply } from './reply.ts';
import { startTranscript } from './transcript.ts';
import type { ViewContext } from './view-context.ts';

/** After a turn this long, the person may be in another window. */
const LONG_TURN_MS = 10_000;

/** Draws one session. It is loaded with the first session, as the prompt needs neither markdown nor colours of code. */
export interface SessionView extends Disposable {
  /** The reply so far, and the work that is going on. */
  rows(width: number): string[];
  question(): Question | undefined;
  expandables(): Expandable[];
  printDiff(diff: string): void;
}

export function openSessionView(context: ViewContext, buildPlan: () => void): SessionView {
  const { session, screen, scrollback, theme } = context;
  const reply = createReply(context);
  const activity = createActivity(context);
  const print = startTranscript(context, reply);

  const stop = session.subscribe((event) => {
    activity.take(event);
    if (event.type === 'text.delta') reply.add('text', event.text);
    else if (event.type === 'reasoning.delta') reply.add('reasoning', event.text);
    if (!('seq' in event)) return;
    print(event);
    screen.requestRender();
    const turn = session.state.turns.at(-1);
    if (event.type === 'permission.asked') notify(event.request.reason);
    else if (event.type === 'turn.finished' && turn && turn.status !== 'interrupted') {
      if (session.state.plan && !session.state.plan.building) notify('The plan is ready.');
      else if (event.time - turn.startedAt >= LONG_TURN_MS) notify(describeEnding(turn));
    }
  });
  return {
    rows: (width) => [...reply.rows(width), ...activity.rows(width)],
    question: createQuestions(context, buildPlan),
    expandables: () => expandables(context, activity),
    printDiff: (diff) => scrollback.add(diffLines(parseDiff(diff), { width: screen.width, theme })),
    [Symbol.dispose](): void {
      stop();
      reply.finish();
    },
  };
}
