import type { ToolCall } from '@kerf/schema';
import { LoaderCircle } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { z } from 'zod';
import { Fold } from '../app/fold.tsx';
import { Output } from '../code/code-block.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { Approval } from '../thread/approval.tsx';
import { useSession } from '../thread/session-store.ts';
import { outputOf } from './card.ts';
import { cardOf } from './cards.tsx';

const SETBACKS: Record<string, string> = { error: 'failed', denied: 'refused', interrupted: 'interrupted' };

const printedSchema = z.object({ printed: z.string() });

export function ToolCard({ call }: { call: ToolCall }): ReactNode {
  const request = useSession(({ state }) =>
    state.pendingPermissions.find(({ callID }) => callID === call.callID),
  );
  const { icon, verb, subject, outcome, body, open } = useMemo(() => cardOf(call), [call]);
  const { started, result } = call;
  const Icon = started && !result && !request ? LoaderCircle : icon;
  const setback = result && SETBACKS[result.status];
  const name = (
    <>
      <Icon />
      <span className="verb">{verb}</span>
      <span className="grow clip mono">{!request?.preview && revealHidden(subject ?? '')}</span>
    </>
  );
  if (request) {
    return (
      <div className="tool asking">
        <p className="fold-heading">{name}</p>
        <Approval key={request.id} request={request} />
      </div>
    );
  }
  const heading = (
    <>
      {name}
      <span className={result?.status === 'error' ? 'fault' : 'muted'}>{setback ?? outcome}</span>
    </>
  );
  // The model is told more than that an edit was made only when something is wrong, such as a broken caller.
  // The folder's instructions may follow that, after an empty line.
  const warning =
    /edit|write/.test(call.tool) &&
    !setback &&
    result?.text.split('\n\nRepository instructions.', 1).join().split('\n').slice(1).join('\n').trim();
  const printed = result?.status === 'interrupted' ? outputOf(call, printedSchema)?.printed : undefined;
  return (
    <Fold className="tool" heading={heading} initiallyOpen={setback !== undefined || (open && started)}>
      {(!setback && body) || (
        <Output text={printed ?? result?.text ?? 'No result yet.'} fromEnd={printed !== undefined} />
      )}
      {warning && <Output text={warning} />}
    </Fold>
  );
}
