import { type CallView, type ToolCall, viewOf } from '@kerf/schema';
import { failureLines, findingLines, outcomeOf, outputLines, printedBy } from '../call-text.ts';
import { counted, oneLine, printable } from '../printable.ts';
import { countLines, type DiffPart, diffLines, editsAsDiff, parseDiff } from './diff.ts';
import { highlight } from './highlight.ts';
import { fit, hardWrap, untabbed, wrap } from './layout.ts';
import type { Theme } from './theme.ts';

const DIFF_LINES = 30;
const SUBJECT_MAX_CHARS = 240;

/** A call as its tool describes it: a heading, then its diff, the end of a failure's output, and its findings. */
export function callLines(call: ToolCall, width: number, theme: Theme, { expanded = false } = {}): string[] {
  const { paint } = theme;
  const view = viewOf(call);
  const diff = call.result?.status === 'ok' || expanded ? diffOf(view) : [];
  const printed = view.kind === 'execute' || expanded ? outputLines(printedBy(call)) : [];
  const [mark, said] = outcomeOf(call.result, view, paint);
  const isJob = view.kind === 'execute' && Object(call.result?.output).status === 'running';
  const amount = isJob ? 'in the background' : printed.length > 0 ? counted(printed.length, 'line') : '';
  const outcome = changeCounts(diff, theme) || paint('dim', oneLine(said ?? amount, SUBJECT_MAX_CHARS));
  const heading = callHeading(view, theme, expanded) + (outcome && paint('dim', ' · ') + outcome);

  const output = expanded
    ? outputRows(diff.length > 0 && call.result?.status === 'ok' ? [] : printed, width, theme, {
        whole: true,
      })
    : outputRows(failureLines(call), width, theme);
  return [
    ...wrap(heading, width, `${mark} `),
    ...diffLines(diff, { width, theme, named: view.subject, maxLines: expanded ? Infinity : DIFF_LINES }),
    ...output,
    ...findingLines(call).flatMap((line) => wrap(paint('yellow', line), width, '  ', '    ')),
  ];
}

export function callHeading(
  { kind, title, subject = '' }: CallView,
  { paint }: Theme,
  whole = false,
): string {
  const text = whole ? printable(subject) : oneLine(subject, SUBJECT_MAX_CHARS);
  const shown = kind === 'execute' ? highlight(text, 'bash', paint).join('\n') : text;
  return `${paint('bold', oneLine(title, 100))} ${shown}`.trimEnd();
}

/** Lines of output behind a rule. Long ones are cut, unless `whole`. */
export function outputRows(
  lines: readonly string[],
  width: number,
  { paint }: Theme,
  { whole = false } = {},
): string[] {
  const rule = paint('dim', '  │ ');
  return lines
    .flatMap((line) =>
      whole ? hardWrap(untabbed(line), width - 4) : fit(line.slice(0, width * 8), width - 4),
    )
    .map((row) => rule + row);
}

function diffOf({ diff, edits = [] }: CallView): DiffPart[] {
  return diff === undefined ? editsAsDiff(edits) : parseDiff(diff);
}

function changeCounts(diff: readonly DiffPart[], { paint }: Theme): string {
  const [added, removed] = [countLines(diff, '+'), countLines(diff, '-')];
  return [added > 0 && paint('green', `+${added}`), removed > 0 && paint('red', `-${removed}`)]
    .filter(Boolean)
    .join(' ');
}
