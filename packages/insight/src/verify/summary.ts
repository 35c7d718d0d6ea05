import type { Finding, Verification } from '@kerf/schema';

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
  const lines = checks.map(({ kind, command, directory, status, detail }) => {
    const place = directory === '.' ? '' : ` in ${directory}`;
    const head = `${kind === 'build' ? 'Build' : 'Tests'} ${STATUSES[status]}: ${command}${place}`;
    if (status === 'failed') return findings.length > 0 ? head : `${head}\n${detail?.replace(/^/gm, '  ')}`;
    return detail ? `${head}\n  ${detail}` : head;
  });
  const places = findings.slice(0, MAX_SHOWN).map(findingLine);
  if (found > MAX_SHOWN) places.push(`  … and ${found - MAX_SHOWN} more.`);
  lines.splice(checks.findLastIndex(({ status }) => status === 'failed') + 1, 0, ...places);
  if (origin) lines.push(ORIGINS[origin]);
  if (suggestion) lines.push(SUGGESTIONS[suggestion]);
  if (result.status === 'not-run') lines.push('Not all checks ran, so this is neither a pass nor a failure.');
  return lines.join('\n');
}

function findingLine({ path, line, message, related }: Finding): string {
  const mark =
    related === undefined ? '' : related ? ' (related to the change)' : ' (not related to the change)';
  return `  ${path}:${line} ${message}${mark}`;
}
