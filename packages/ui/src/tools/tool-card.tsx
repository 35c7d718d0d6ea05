import { type CallView, type ToolCall, type ToolResult, viewOf } from '@kerf/schema';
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
import { Path } from '../app/path.tsx';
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
      {!request?.preview && <Subject view={view} />}
      <span className="grow" />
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
      {failure ? <Output text={wasPrinting ? printed : explain(result)} fromEnd={wasPrinting} /> : body}
    </Collapsible>
  );
}

function Subject({ view: { subject = '', locations } }: { view: CallView }): ReactNode {
  if (locations?.[0]?.path === subject) return <Path path={subject} />;
  return <span className="clip mono">{revealHidden(subject)}</span>;
}

/** A call that did not run, without the advice that its result gives the model. */
function explain({ status, text }: ToolResult): string {
  if (status === 'interrupted') return 'The turn ended before this did.';
  if (!text.includes('the request was rejected.')) return text;
  const note = / Feedback: (.*)$/s.exec(text)?.[1];
  return note ? `You refused this: ${note}` : 'You refused this.';
}
