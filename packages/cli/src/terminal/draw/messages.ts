import {
  describeEnding,
  describeEvidence,
  isOpenTodo,
  type Job,
  type Todo,
  type Turn,
  type Verification,
} from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import type { Style } from '../paint.ts';
import { counted, durationText, oneLine, printable, usageText } from '../printable.ts';
import { fit, wrap } from './layout.ts';
import type { Theme } from './theme.ts';

const INPUT_MAX_LINES = 12;
const INPUT_MAX_CHARS = 2000;
const FILES_SHOWN = 12;
const TODOS_SHOWN = 8;

const CHANGES = { added: ['green', 'A'], modified: ['yellow', 'M'], deleted: ['red', 'D'] } as const;
const TONES = { proof: ['green', '✓'], warning: ['yellow', '!'], note: ['dim', '·'] } as const;
const TODOS: Record<Todo['status'], [Style, string]> = {
  pending: ['reset', '○'],
  in_progress: ['cyan', '●'],
  completed: ['dim', '✓'],
  cancelled: [['dim', 'strikethrough'], '✗'],
};

/** What the person sent. Of a long paste, only the start. */
export function inputLines(text: string, width: number, { paint, tint }: Theme): string[] {
  const start = cutText(text, INPUT_MAX_CHARS).split('\n').slice(0, INPUT_MAX_LINES).join('\n');
  const rest = text.slice(start.length);
  const lines = rest.split('\n').length - 1;
  const amount = lines > 0 ? counted(lines, 'more line') : counted(rest.length, 'more character');
  const shown =
    (tint ? printable(start) : paint('bold', printable(start))) +
    (rest && `\n${paint('dim', `… ${amount}`)}`);
  return wrap(shown, width, paint('cyan', '> ')).map((row) => tint?.('message', row) ?? row);
}

export function reasoningLines(text: string, width: number, { paint }: Theme): string[] {
  return wrap(printable(text.trim()), width - 2).map((row) => `  ${paint(['dim', 'italic'], row)}`);
}

/** The to-do list, around the first item that is left. */
export function todoLines(todos: readonly Todo[], width: number, { paint }: Theme): string[] {
  const start = Math.max(0, Math.min(todos.findIndex(isOpenTodo) - 1, todos.length - TODOS_SHOWN));
  const done = todos.length - todos.filter(isOpenTodo).length;
  return [
    paint('bold', 'To do') + paint('dim', ` · ${done} of ${todos.length} done`),
    ...todos.slice(start, start + TODOS_SHOWN).map(({ status, content }) => {
      const [style, mark] = TODOS[status];
      return fit(`  ${paint(style, `${mark} ${oneLine(content, 300)}`)}`, width);
    }),
  ];
}

export function verificationLines(
  { status, summary }: Verification,
  width: number,
  { paint }: Theme,
): string[] {
  const [first = '', ...rest] = printable(summary.trim()).split('\n');
  const mark =
    status === 'passed'
      ? paint('green', '✓')
      : status === 'failed'
        ? paint('red', '✗')
        : paint('yellow', '○');
  const rule = paint('dim', '  │ ');
  return [...wrap(first, width, `${mark} `), ...rest.flatMap((line) => wrap(line, width, rule, rule))];
}

/** How a turn ended, with its cost, its files and what its tests show. `endedAt` is not known for an earlier turn. */
export function turnLines(turn: Turn, width: number, { paint }: Theme, endedAt?: number): string[] {
  const { status, steps, files, usage, startedAt, verification, undone } = turn;
  const ending = oneLine(describeEnding(turn));
  const colour =
    ending === 'Done' || ending === 'Checks passed'
      ? 'green'
      : status === 'failed' || status === 'stuck'
        ? 'red'
        : 'yellow';
  const facts = [
    counted(steps, 'step'),
    endedAt !== undefined && durationText(endedAt - startedAt),
    usageText(usage),
    undone && 'undone',
  ].filter(Boolean);
  const more = files.length - FILES_SHOWN;
  return [
    ...wrap(
      paint(['bold', colour], ending) + paint('dim', ` · ${facts.join(' · ')}`),
      width,
      paint(colour, '■ '),
    ),
    ...files
      .slice(0, FILES_SHOWN)
      .flatMap(({ path, change }) =>
        wrap(oneLine(path), width, `  ${paint(CHANGES[change][0], CHANGES[change][1])} `),
      ),
    ...(more > 0 ? [paint('dim', `  … ${counted(more, 'more file')} (/diff)`)] : []),
    ...describeEvidence(verification).flatMap(({ tone, text }) =>
      wrap(oneLine(text), width, `  ${paint(TONES[tone][0], TONES[tone][1])} `),
    ),
  ];
}

export function jobLine({ id, command, status, exitCode }: Job, width: number, { paint }: Theme): string {
  const mark =
    status === 'running' ? paint('cyan', '●') : exitCode === 0 ? paint('green', '✓') : paint('red', '✗');
  const state = status === 'exited' ? `exit ${exitCode}` : status;
  return fit(
    `${mark} ${paint('bold', 'Job')} ${oneLine(command, 60)}${paint('dim', ` · ${state} · ${oneLine(id)}`)}`,
    width,
  );
}
