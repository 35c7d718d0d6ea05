import { type BatchOptions, type BatchSummary, createKerf, type TaskResult } from '@kerf/runtime';
import { jsonLine } from '@kerf/schema/text';
import { abortOnInterrupt, EXIT } from '../exit.ts';
import type { AgentFlags, FolderFlags } from '../flags.ts';
import { kerfOptions, refuse } from '../kerf-options.ts';
import { log } from '../log.ts';
import { approveWithinSandbox } from '../sandbox/options.ts';
import { prepare } from '../settings/prepare.ts';
import { evidenceLines } from '../terminal/evidence-lines.ts';
import { type Paint, paintFor } from '../terminal/paint.ts';
import { counted, durationText, oneLine, usageText } from '../terminal/printable.ts';

interface BatchFlags extends FolderFlags, AgentFlags, BatchOptions {
  json?: boolean;
}

export async function batch(file: string, flags: BatchFlags): Promise<void> {
  const options = kerfOptions(flags);
  using stopping = abortOnInterrupt();
  const kerf = await createKerf({
    ...options,
    settings: prepare(flags),
    ask: flags.yes ? approveWithinSandbox({ canAsk: false }) : refuse,
    signal: stopping.signal,
  });
  const summary = await kerf.runBatch(file, {
    ...flags,
    maxCostUsd: flags.maxCost,
    onResult(result, { finished, tasks }) {
      const paint = paintFor(process.stderr);
      log.progress(`[${finished}/${tasks}] ${resultText(result, paint)}`);
      for (const line of evidenceLines(result.verification, paint)) log.progress(`  ${line}`);
      if (flags.json) process.stdout.write(jsonLine({ type: 'result', ...result }));
    },
  });
  process.stdout.write(flags.json ? jsonLine({ type: 'summary', ...summary }) : summaryText(summary));
  if (summary.unfinished > 0) process.exitCode = EXIT.interrupted;
  else if (summary.done < summary.tasks) process.exitCode = EXIT.failed;
}

function summaryText(summary: BatchSummary): string {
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

function resultText(
  { id, status, solved, untested, summary, steps, files, durationMs }: TaskResult,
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
