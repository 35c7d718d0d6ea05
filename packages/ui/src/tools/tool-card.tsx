import { type CallView, type ToolCall, viewOf } from '@kerf/schema';
import {
  FileInput,
  FilePen,
  FileText,
  FileX,
  Globe,
  ListChecks,
  LoaderCircle,
  type LucideIcon,
  Search,
  SquareTerminal,
  Wrench,
} from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Collapsible } from '../app/collapsible.tsx';
import { sessionLink } from '../app/location.ts';
import { Output } from '../code/code-block.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { Approval } from '../thread/approval.tsx';
import { useSession } from '../thread/session-store.ts';
import { detailsOf } from './call-details.tsx';

const ICONS: Record<CallView['kind'], LucideIcon> = {
  read: FileText,
  edit: FilePen,
  delete: FileX,
  move: FileInput,
  search: Search,
  execute: SquareTerminal,
  think: ListChecks,
  fetch: Globe,
  other: Wrench,
};

const FAILURES: Record<string, string> = { error: 'failed', denied: 'refused', interrupted: 'interrupted' };

export function ToolCard({ call }: { call: ToolCall }): ReactNode {
  const request = useSession(({ state }) =>
    state.pendingPermissions.find(({ callID }) => callID === call.callID),
  );
  const view = useMemo(() => viewOf(call), [call]);
  const { body, outcome = view.outcome, open } = useMemo(() => detailsOf(call, view), [call, view]);
  const { started, result, subagentID } = call;
  const Icon = started && !result && !request ? LoaderCircle : (ICONS[view.kind] ?? Wrench);
  const name = (
    <>
      <Icon />
      <span className="verb clip">{revealHidden(view.title)}</span>
      <span className="grow clip mono">{!request?.preview && revealHidden(view.subject ?? '')}</span>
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
  const failure = result && FAILURES[result.status];
  const heading = (
    <>
      {name}
      <span className={result?.status === 'error' || view.failed ? 'fault' : 'muted'}>
        {failure ?? outcome}
      </span>
    </>
  );
  const { printed } = Object(result?.output);
  const wasPrinting = result?.status === 'interrupted' && typeof printed === 'string';
  return (
    <Collapsible
      className="tool"
      heading={heading}
      initiallyOpen={failure !== undefined || (open && started) || (subagentID !== undefined && !result)}
    >
      {subagentID && (
        <p className="subagent">
          <a href={sessionLink(subagentID)}>Open the subagent’s log</a>
        </p>
      )}
      {failure ? <Output text={wasPrinting ? printed : result.text} fromEnd={wasPrinting} /> : body}
    </Collapsible>
  );
}
