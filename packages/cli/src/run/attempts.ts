import type { Session } from '@kerf/agent';
import type { AttemptResult, AttemptsResult, Kerf } from '@kerf/runtime';
import { addUsage, NO_USAGE } from '@kerf/schema';
import type { AttemptFlags, SessionFlags } from '../flags.ts';
import { log } from '../log.ts';
import { canAsk, paintFor } from '../terminal/paint.ts';
import { costText, counted, durationText, oneLine, tokensText } from '../terminal/printable.ts';
import { reportProgress } from './progress.ts';

/** Runs the attempts, with their progress and their questions, and then shows how each did. */
export async function followAttempts(
  kerf: Kerf,
  task: string,
  flags: SessionFlags & AttemptFlags & { json?: boolean },
): Promise<AttemptsResult> {
  const { attempts, models, agent, attach, apply, maxSteps, maxCost: maxCostUsd } = flags;
  using questions = canAsk() ? (await import('./attend.ts')).attendAll() : undefined;
  const result = await kerf.runAttempts(task, {
    sessionID: flags.session,
    attempts,
    // An earlier session would keep its own model.
    models: models ?? (flags.model ? [flags.model] : []),
    agent,
    attach,
    apply,
    budget: { maxSteps, maxCostUsd },
    onAttempt(session: Session, number) {
      // It ends with the session.
      reportProgress(session, flags, number);
      questions?.add(session, number);
    },
  });
  if (!flags.json) log.progress(`\n${attemptsTable(result.attempts)}`);
  const kept = result.attempts.filter(({ chosen, patchFile }) => patchFile && !(chosen && result.applied));
  for (const { number, patchFile } of kept) log.info(`The patch of attempt ${number} is ${patchFile}`);
  return result;
}

/** A row for each attempt, and one for the total cost. A column that says nothing is left out. */
function attemptsTable(attempts: readonly AttemptResult[]): string {
  const paint = paintFor(process.stderr);
  const total = attempts.reduce((sum, { usage }) => addUsage(sum, usage), NO_USAGE);
  const cost = ({ costUsd, inputTokens, outputTokens }: AttemptResult['usage']): string =>
    costUsd === undefined ? `${tokensText(inputTokens + outputTokens)} tokens` : costText(costUsd);
  const cells = (heading: string, cell: (attempt: AttemptResult) => string, last = ''): string[] => [
    heading,
    ...attempts.map((attempt) => oneLine(cell(attempt), 60)),
    last,
  ];
  const columns = [
    cells('Attempt', ({ number, chosen }) => `${number}${chosen ? ' chosen' : ''}`, 'Total'),
    cells('Model', ({ model = '' }) => model),
    cells('Result', verdictOf),
    cells('Tests dropped', ({ verification }) => String(verification?.testsDropped?.length || '')),
    cells("Others' tests", ({ othersTests: { passed = 0, failed = 0 } = {} }) =>
      passed + failed > 0 ? `${passed} of ${passed + failed}` : '',
    ),
    cells('Change', ({ files, linesChanged }) =>
      files.length > 0 ? `${counted(files.length, 'file')}, ${counted(linesChanged, 'line')}` : '',
    ),
    cells('Steps', ({ steps }) => String(steps)),
    cells('Time', ({ durationMs }) => durationText(durationMs)),
    cells('Cost', ({ usage }) => cost(usage), cost(total)),
  ]
    .filter((column) => column.slice(1).some(Boolean))
    .map((column) => column.map((text) => text.padEnd(Math.max(...column.map(({ length }) => length)))));
  return Array.from({ length: attempts.length + 2 }, (_, row) => {
    const line = columns
      .map((column) => column[row])
      .join('  ')
      .trimEnd();
    const attempt = attempts[row - 1];
    return attempt ? (attempt.chosen ? paint('green', line) : line) : paint('dim', line);
  }).join('\n');
}

function verdictOf({ fault, verification, files }: AttemptResult): string {
  if (fault) return fault;
  if (files.length === 0) return 'answered';
  if (verification?.status === 'failed') return 'only old failures';
  return verification?.status === 'passed' && !verification.untested ? 'passed' : 'not tested';
}
