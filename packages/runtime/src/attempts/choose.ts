import { whyUntested } from '@kerf/schema';
import { hasChanges } from '../workspaces/patches.ts';
import type { Attempt } from './attempt.ts';

type Candidate = Pick<Attempt, 'turn' | 'diff' | 'othersTests' | 'error'>;
/** The lower the better. */
type Measure = (attempt: Candidate) => number;

const BY_OWN_CHECKS: readonly Measure[] = [
  ({ turn }) => turn.verification?.testsDropped?.length ?? 0,
  ({ turn }) => Number(turn.verification?.status === 'failed'),
  ({ turn }) => Number(whyUntested(turn) !== undefined),
];
// Failures are counted, since an attempt that wrote tests has fewer of the others' to pass.
const BY_COMPARISON: readonly Measure[] = [
  ({ othersTests }) => othersTests?.failed ?? 0,
  ({ diff }) => linesChanged(diff),
  ({ diff }) => diff.length,
];

/** Why an attempt can't win among `all`. `undefined` when it passes. */
export function faultOf({ turn, diff }: Candidate, all: readonly Candidate[]): string | undefined {
  const { status, verification } = turn;
  if (status !== 'done')
    return status === 'stuck' && verification?.status === 'failed' ? 'checks fail' : status;
  // Doing nothing breaks nothing, and would always be the smallest change.
  if (!hasChanges(diff)) return all.some((other) => hasChanges(other.diff)) ? 'no change' : undefined;
  if (verification?.status === 'failed') {
    // An old failure that the change reaches may be the very one that it was meant to mend.
    const { findings } = verification;
    const isElsewhere = findings.length > 0 && !findings.some(({ related }) => related);
    if (!isElsewhere) return 'checks still fail';
  }
  // Where the others' tests ran, this one has hung them or taken them away.
  return !ranTests(turn) && all.some((other) => ranTests(other.turn)) ? 'not tested' : undefined;
}

function ranTests({ verification }: Candidate['turn']): boolean {
  return (verification?.checks ?? []).some(
    ({ kind, status }) => kind === 'test' && (status === 'passed' || status === 'failed'),
  );
}

/** The attempts that pass, and that their own checks can't tell apart. */
export function finalistsOf<Each extends Candidate>(all: readonly Each[]): Each[] {
  const passing = all.filter((attempt) => faultOf(attempt, all) === undefined);
  return leastBy(passing, BY_OWN_CHECKS);
}

/** `undefined` when none passes. On a tie, the earlier wins. */
export function winnerOf<Each extends Candidate>(all: readonly Each[]): Each | undefined {
  return leastBy(finalistsOf(all), BY_COMPARISON)[0];
}

/** Where none passes: the attempt whose conversation is most worth carrying on. */
export function nearestOf<Each extends Candidate>(all: readonly Each[]): Each {
  const endings = ['done', 'stuck', 'interrupted', 'failed'];
  return leastBy(all, [
    ({ error }) => Number(error !== undefined),
    ({ diff }) => Number(!hasChanges(diff)),
    ({ turn }) => endings.indexOf(turn.status),
    ({ turn }) => turn.verification?.findings.length ?? 0,
  ])[0] as Each;
}

function leastBy<Each extends Candidate>(all: readonly Each[], measures: readonly Measure[]): Each[] {
  return measures.reduce(
    (left, measure) => {
      const least = Math.min(...left.map(measure));
      return left.filter((attempt) => measure(attempt) === least);
    },
    [...all],
  );
}

/** The lines that a diff in git's form adds and removes. */
export function linesChanged(diff: string): number {
  let count = 0;
  let isInHunk = false;
  for (const line of diff.split('\n')) {
    if (line.startsWith('diff --git ')) isInHunk = false;
    else if (line.startsWith('@@')) isInHunk = true;
    else if (isInHunk && /^[+-]/.test(line)) count++;
  }
  return count;
}
