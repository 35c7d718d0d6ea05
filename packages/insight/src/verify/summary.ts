import type { Finding, Verification } from '@kerf/schema';
import { NO_TESTS } from './run-check.ts';

const MAX_SHOWN = 20;

const STATUSES = { passed: 'passed', failed: 'failed', 'not-installed': 'not run', 'not-run': 'not run' };
const ORIGINS = {
  new: 'The failure is new: it came with this change.',
  existing: 'The failure was there before this change.',
  unknown: 'Whether the failure was there before this change is not known.',
};
const SUGGESTIONS = {
  adjust: 'Suggestion: adjust the change at the related places.',
  'roll-back': 'Suggestion: roll the change back.',
};

/** `found` is the number of findings before they were cut. */
export function summaryOf(result: Omit<Verification, 'summary'>, found: number): string {
  const { checks, findings, origin, suggestion } = result;
  const lines = checks.map(({ kind, command, directory, status, detail, reused }) => {
    const place = directory === '.' ? '' : ` in ${directory}`;
    const head = `${kind === 'build' ? 'Build' : 'Tests'} ${STATUSES[status]}: ${command}${place}${reused ? ' (already run)' : ''}`;
    if (status === 'failed') return findings.length > 0 ? head : `${head}\n${detail?.replace(/^/gm, '  ')}`;
    return detail ? `${head}\n  ${detail}` : head;
  });
  if (checks.length === 0) lines.push('The change leaves errors, so nothing was built or tested:');
  const places = findings.slice(0, MAX_SHOWN).map(findingLine);
  if (found > MAX_SHOWN) places.push(`  … and ${found - MAX_SHOWN} more.`);
  const lastFailed = checks.findLastIndex(({ status }) => status === 'failed');
  lines.splice(Math.max(lastFailed, 0) + 1, 0, ...places);
  if (origin) lines.push(ORIGINS[origin]);
  if (suggestion) lines.push(SUGGESTIONS[suggestion]);
  if (result.status === 'not-run') lines.push('Not all checks ran, so this is neither a pass nor a failure.');
  return lines.join('\n');
}

function findingLine({ path, line, message, related, existing }: Finding): string {
  const relation = related === undefined ? '' : ` (${related ? '' : 'not '}related to the change)`;
  return `  ${path}:${line} ${message}${existing ? ' (was there before)' : relation}`;
}

/** Why the tests did not all run, if they did not. */
export function whyNotTested(mode: Verification['mode'], checks: Verification['checks']): string | undefined {
  if (mode === 'quick') return 'the quick check only builds';
  const tests = checks.filter(({ kind }) => kind === 'test');
  if (tests.length === 0) return 'no test command was found';
  const hasRun = ({ status }: (typeof tests)[number]): boolean => status === 'passed' || status === 'failed';
  // A package without tests does not make the others' tests count for less.
  const left = tests.find((check) => !hasRun(check) && !(check.detail === NO_TESTS && tests.some(hasRun)));
  if (!left) return undefined;
  const [cause = ''] = (left.detail ?? '').split(/\.(?: To allow it|$)/);
  const reason = left.status === 'not-installed' ? cause : cause.charAt(0).toLowerCase() + cause.slice(1);
  return tests.some(hasRun) ? `${reason}, so only some tests ran` : reason;
}
