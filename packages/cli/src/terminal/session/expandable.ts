import { callLine, outputLines } from '../call-text.ts';
import { callLines, outputRows } from '../draw/call.ts';
import { reasoningLines } from '../draw/messages.ts';
import { plain } from '../paint.ts';
import { oneLine } from '../printable.ts';
import type { Activity } from './activity.ts';
import type { ViewContext } from './view-context.ts';

export interface Expandable {
  label: string;
  /** Prints it in full. */
  expand(): void;
}

/** Every call and every piece of reasoning in the session, the latest first. */
export function expandables(
  { session, screen, scrollback, theme }: ViewContext,
  activity: Activity,
): Expandable[] {
  const parts = session.state.messages.flatMap((message) =>
    message.role === 'assistant' ? message.parts : [],
  );
  return parts.reverse().flatMap((part): Expandable | [] => {
    if (part.type === 'tool-call') {
      const soFar = (): string[] => outputLines(activity.outputOf(part.callID) ?? '');
      return {
        label: callLine(part, plain),
        expand: () =>
          scrollback.add([
            ...callLines(part, screen.width, theme, { expanded: true }),
            ...outputRows(soFar(), screen.width, theme, { whole: true }),
          ]),
      };
    }
    if (part.type === 'text' || part.text.trim() === '') return [];
    return {
      label: `· Thought: ${oneLine(part.text, 100)}`,
      expand: () => scrollback.add(reasoningLines(part.text, screen.width, theme)),
    };
  });
}
