import { matchesKey } from '@earendil-works/pi-tui/dist/keys.js';
import { wrap } from '../draw/layout.ts';
import type { Theme } from '../draw/theme.ts';

/** Enter does nothing this soon after a question has come, since it was meant for what was there before. */
const SETTLE_MS = 400;

export interface Answer {
  label: string;
  /** A message of this one letter gives the answer too. */
  letter?: string;
  /** The person types a note first, and `take` gets it. */
  wantsNote?: boolean;
  take(note?: string): void;
}

/** A choice that comes unbidden, perhaps while the person is typing. All its text is printable. */
export interface Question {
  id: string;
  title: string;
  /** What is asked about, in at most `height` rows. */
  body(width: number, height: number): string[];
  /** The last must be the harmless one. */
  answers: Answer[];
  /** Called on Esc. Without it, Esc interrupts the turn. */
  dismiss?(): void;
}

/**
 * Shows a question above the editor, which keeps every key that writes. The question gets only the arrows and Enter,
 * and only while the editor is empty or after Tab.
 */
export interface QuestionPanel {
  readonly id: string;
  rows(width: number, height: number): string[];
  /** Whether the question took the key. */
  takeKey(data: string): boolean;
  /** Whether the question took what was entered in the editor. */
  takeEntry(text: string): boolean;
  /** Says that the person is busy with a message. */
  standBack(): void;
}

export function openQuestion(
  question: Question,
  editor: { isEmpty: boolean },
  { paint }: Theme,
): QuestionPanel {
  const { answers } = question;
  let settledAt = Date.now() + SETTLE_MS;
  let wasWriting = !editor.isEmpty;
  let index = 0;
  let hasTabbed = false;
  let noteFor: Answer | undefined;
  const hasKeys = (): boolean => !noteFor && (hasTabbed || editor.isEmpty);

  function confirm(): void {
    const answer = answers[index];
    if (Date.now() < settledAt) return;
    if (answer?.wantsNote) [noteFor, hasTabbed] = [answer, false];
    else answer?.take();
  }

  /** A second Enter after a message must not approve. */
  function standBack(): void {
    hasTabbed = false;
    settledAt = Date.now() + SETTLE_MS;
  }

  return {
    id: question.id,
    standBack,
    takeKey(data) {
      wasWriting &&= !editor.isEmpty;
      if (noteFor && matchesKey(data, 'escape')) noteFor = undefined;
      else if (question.dismiss && matchesKey(data, 'escape')) question.dismiss();
      else if (!noteFor && matchesKey(data, 'tab')) hasTabbed = !hasTabbed && !editor.isEmpty;
      else if (hasKeys() && matchesKey(data, 'up')) index = (index || answers.length) - 1;
      else if (hasKeys() && matchesKey(data, 'down')) index = (index + 1) % answers.length;
      else if (hasKeys() && matchesKey(data, 'enter')) confirm();
      else {
        standBack();
        return false;
      }
      return true;
    },
    takeEntry(text) {
      standBack();
      const answer = noteFor ?? (wasWriting ? undefined : answers.find(({ letter }) => letter === text));
      answer?.take(noteFor && text);
      return answer !== undefined;
    },
    rows(width, height) {
      const bar = paint('yellow', '┃ ');
      const inner = width - 2;
      const options = answers.flatMap(({ label, letter }, at) => {
        const isChosen = at === index && (hasKeys() || noteFor !== undefined);
        const text =
          (isChosen ? paint(['cyan', 'bold'], label) : label) + paint('dim', letter ? ` (${letter})` : '');
        return wrap(text, inner, isChosen ? paint('cyan', '→ ') : '  ');
      });
      const hint = noteFor
        ? 'Type below, then Enter · Esc goes back'
        : hasKeys()
          ? '↑↓ and Enter answer'
          : 'Tab comes here, and keeps your message';
      const title = wrap(paint(['yellow', 'bold'], question.title), inner);
      const end = ['', ...options, ...wrap(paint('dim', hint), inner)];
      const body = question.body(inner, height - title.length - end.length);
      return [...title, ...body, ...end].map((row) => bar + row);
    },
  };
}
