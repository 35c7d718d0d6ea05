import { describeEvidence, type Verification } from '@kerf/schema';
import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Output } from '../code/code-block.tsx';
import { revealHidden } from '../code/plain-text.ts';

const VERDICTS = {
  passed: 'Checks passed',
  failed: 'Checks failed',
  'no-checks': 'Not run: no checks found',
  'not-run': 'Checks not run',
};
const ORIGINS = {
  new: 'The failure came with this change.',
  existing: 'The failure was there before this change.',
  unknown: 'It is not known whether this change brought the failure.',
};
const SUGGESTIONS = { 'roll-back': 'Undoing it is suggested.', adjust: 'Adjusting it is suggested.' };

export function VerificationBadge({ verification }: { verification: Verification }): ReactNode {
  return (
    <span className="badge" data-status={verification.status}>
      {verification.status === 'passed' && verification.untested
        ? 'Build passed'
        : VERDICTS[verification.status]}
    </span>
  );
}

const TONES = { proof: CircleCheck, warning: TriangleAlert, note: Info };

/** What the tests show about a change: those that it dropped, and what its new ones prove. */
export function Evidence({ verification }: { verification: Verification | undefined }): ReactNode {
  const lines = describeEvidence(verification);
  if (lines.length === 0) return null;
  return (
    <ul className="evidence" aria-label="Evidence">
      {[...lines.entries()].map(([position, { tone, text }]) => {
        const Icon = TONES[tone];
        return (
          <li key={position} data-tone={tone}>
            <Icon />
            {revealHidden(text)}
          </li>
        );
      })}
    </ul>
  );
}

/** The checks and their findings. */
export function VerificationView({ verification }: { verification: Verification }): ReactNode {
  const { checks, findings, origin, suggestion, summary } = verification;
  const advice = [origin && ORIGINS[origin], suggestion && SUGGESTIONS[suggestion]].join(' ').trim();
  return (
    <div className="verification">
      {advice && <p className="muted">{advice}</p>}
      {checks.length + findings.length === 0 && <p className="muted">{summary}</p>}
      {checks.map(({ kind, command, directory, status, detail, reused }) => (
        <div key={`${kind} ${directory} ${command} ${status}`}>
          <p className="row">
            <span className="grow mono">{directory === '.' ? command : `${directory}: ${command}`}</span>
            <span className="muted">
              {status.replace('-', ' ')}
              {reused && ', already run'}
            </span>
          </p>
          {detail && <Output text={detail} fromEnd />}
        </div>
      ))}
      {[...findings.entries()].map(([position, { path, line, message, existing }]) => (
        <p key={position}>
          <code>{line === undefined ? path : `${path}:${line}`}</code> {message}
          {existing && <span className="muted"> (was there before)</span>}
        </p>
      ))}
    </div>
  );
}
