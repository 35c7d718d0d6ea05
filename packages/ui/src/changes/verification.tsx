import type { Verification } from '@kerf/schema';
import type { ReactNode } from 'react';
import { Output } from '../code/code-block.tsx';

const VERDICTS = {
  passed: 'Checks passed',
  failed: 'Checks failed',
  'no-checks': 'No checks found',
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
      {VERDICTS[verification.status]}
    </span>
  );
}

export function VerificationView({ verification }: { verification: Verification }): ReactNode {
  const { checks, findings, origin, suggestion } = verification;
  return (
    <div className="verification">
      <p>
        <VerificationBadge verification={verification} />{' '}
        <span className="muted">
          {origin && ORIGINS[origin]} {suggestion && SUGGESTIONS[suggestion]}
        </span>
      </p>
      {checks.map(({ kind, command, directory, status, detail }) => (
        <div key={`${kind} ${directory} ${command}`}>
          <p className="row">
            <span className="grow mono">{directory === '.' ? command : `${directory}: ${command}`}</span>
            <span className="muted">{status.replace('-', ' ')}</span>
          </p>
          {detail && <Output text={detail} />}
        </div>
      ))}
      {[...findings.entries()].map(([position, { path, line, message }]) => (
        <p key={position}>
          <code>{line === undefined ? path : `${path}:${line}`}</code> {message}
        </p>
      ))}
    </div>
  );
}
