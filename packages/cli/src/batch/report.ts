import type { Usage } from '@kerf/schema';
import { addUsage, NO_USAGE } from '@kerf/schema';
import { counted, durationText, usageText } from '../terminal/figures.ts';
import type { Paint } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import type { Result } from './results.ts';

/** Over this run and the earlier ones. `durationMs` adds up the tasks' own times. */
export interface Summary extends Record<Result['status'], number> {
  tasks: number;
  unfinished: number;
  checked: number;
  solved: number;
  /** Of the finished tasks that have a check. Absent when none has. */
  shareSolved?: number;
  steps: number;
  usage: Usage;
  durationMs: number;
}

export function summarize(results: readonly Result[], tasks: number): Summary {
  const count = (test: (result: Result) => unknown): number => results.filter(test).length;
  const checked = count(({ solved }) => solved !== undefined);
  const solved = count((result) => result.solved);
  return {
    tasks,
    done: count(({ status }) => status === 'done'),
    stuck: count(({ status }) => status === 'stuck'),
    failed: count(({ status }) => status === 'failed'),
    unfinished: tasks - results.length,
    checked,
    solved,
    shareSolved: checked > 0 ? solved / checked : undefined,
    steps: results.reduce((total, { steps }) => total + steps, 0),
    usage: results.reduce((total, { usage }) => addUsage(total, usage), NO_USAGE),
    durationMs: results.reduce((total, { durationMs }) => total + durationMs, 0),
  };
}

export function summaryText(summary: Summary): string {
  const { tasks, checked, solved, shareSolved, steps, usage, durationMs } = summary;
  const states = (['done', 'stuck', 'failed', 'unfinished'] as const).filter((state) => summary[state] > 0);
  const lines = [
    `${counted(tasks, 'task')}: ${states.map((state) => `${summary[state]} ${state}`).join(', ')}`,
    shareSolved !== undefined &&
      `Solved ${solved} of ${checked} (${Number((shareSolved * 100).toFixed(1))}%)`,
    [counted(steps, 'step'), usageText(usage), `${durationText(durationMs)} in tasks`]
      .filter(Boolean)
      .join(' · '),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

export function resultText(
  { id, status, solved, untested, summary, steps, files, durationMs }: Result,
  paint: Paint,
): string {
  const verdict =
    status === 'failed' || solved === undefined ? status : `${status}, ${solved ? 'solved' : 'not solved'}`;
  const facts = [counted(steps, 'step'), counted(files.length, 'file'), durationText(durationMs)].join(' · ');
  const why =
    status === 'done'
      ? untested
        ? `; not tested: ${oneLine(untested, 300)}`
        : ''
      : `: ${oneLine(summary, 300)}`;
  return `${oneLine(id)} ${paint((solved ?? status === 'done') ? 'green' : 'red', verdict)} ${paint('dim', facts)}${why}`;
}
