import {
  type EnrichedPartState,
  MessagePrimitive,
  ThreadPrimitive,
  unstable_useThreadMessageIds,
  useAuiState,
} from '@assistant-ui/react';
import type { Attachment, Message, ToolCall } from '@kerf/schema';
import { Archive, Brain, History, Info, Paperclip, Terminal, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../app/buttons.tsx';
import { Collapsible } from '../app/collapsible.tsx';
import { Output } from '../code/code-block.tsx';
import { revealHidden } from '../code/plain-text.ts';
import { useCommands } from '../commands/commands.ts';
import { ToolCard } from '../tools/tool-card.tsx';
import { Markdown, PartMarkdown } from './markdown.tsx';
import type { Row } from './rows.ts';
import { useSession, useSessionStore } from './session-store.ts';
import { TurnEnd } from './turn-end.tsx';
import { Typed } from './typed.tsx';

const components = { Message: MessageView };

/** By id: `ThreadPrimitive.Messages` goes by index, and so draws every message anew when earlier ones come in. */
export function Messages(): ReactNode {
  return unstable_useThreadMessageIds().map((id) => (
    <ThreadPrimitive.Unstable_MessageById key={id} messageId={id} components={components} />
  ));
}

function MessageView(): ReactNode {
  const role = useAuiState(({ message }) => message.role);
  return (
    <MessagePrimitive.Root className={`message ${role}`}>
      <MessagePrimitive.Parts>{role === 'user' ? renderTyped : renderPart}</MessagePrimitive.Parts>
    </MessagePrimitive.Root>
  );
}

function renderTyped({ part }: { part: EnrichedPartState }): ReactNode {
  if (part.type === 'text') return <Sent text={part.text} />;
  if (part.type !== 'data') return null;
  const { attachments } = part.data as { attachments: Attachment[] };
  return (
    <p className="attached">
      <Paperclip aria-label="Attached" />
      {attachments.map(({ name }) => name).join(', ')}
    </p>
  );
}

function Sent({ text }: { text: string }): ReactNode {
  const id = useAuiState(({ message }) => message.id);
  const store = useSessionStore();
  const isSubagent = store.snapshot().state.info.parentID !== undefined;
  const { run } = useCommands();
  function rewind(): void {
    const inputs = store.snapshot().state.messages.filter(({ role }) => role === 'user');
    void run(`/rewind ${inputs.findIndex((input) => input.id === id) + 1}`);
  }
  return (
    <div className="row end sent">
      {!isSubagent && <IconButton icon={History} label="Rewind to before this message" onClick={rewind} />}
      <Typed text={text} />
    </div>
  );
}

/** A command that the person ran with `!`. */
function OwnCommand({ row }: { row: Extract<Message, { role: 'shell' }> }): ReactNode {
  const live = useSession(
    ({ deltas }) => deltas.find((delta) => 'callID' in delta && delta.callID === row.id)?.text,
  );
  const { command, output = live, exitCode } = row;
  const heading = (
    <>
      <Terminal />
      <span className="verb">You ran</span>
      <span className="grow clip mono">{revealHidden(command)}</span>
      {row.output !== undefined && exitCode !== 0 && (
        <span className="fault">{exitCode === undefined ? 'interrupted' : `exit ${exitCode}`}</span>
      )}
    </>
  );
  return (
    <Collapsible className="tool" heading={heading} initiallyOpen>
      {output && <Output text={output} fromEnd />}
    </Collapsible>
  );
}

function renderPart({ part }: { part: EnrichedPartState }): ReactNode {
  switch (part.type) {
    case 'text':
      return <PartMarkdown />;
    case 'reasoning':
      return (
        <Aside icon={<Brain />} name="Reasoning">
          <PartMarkdown />
        </Aside>
      );
    case 'tool-call':
      return <ToolCard call={part.artifact as ToolCall} />;
    case 'data':
      return <OtherRow row={part.data as Row} />;
    default:
      return null;
  }
}

function OtherRow({ row }: { row: Row }): ReactNode {
  if (!('role' in row)) return <TurnEnd turn={row} />;
  switch (row.role) {
    case 'summary':
      return (
        <Aside icon={<Archive />} name="Earlier messages were summarised for the model">
          <Markdown text={row.text} />
        </Aside>
      );
    case 'notice':
      return (
        <p className="notice" data-level={row.level}>
          {row.level === 'warn' ? <TriangleAlert /> : <Info />}
          {row.text}
        </p>
      );
    case 'shell':
      return <OwnCommand row={row} />;
    default:
      row.role satisfies 'user' | 'assistant' | 'context';
      return null;
  }
}

function Aside({ icon, name, children }: { icon: ReactNode; name: string; children: ReactNode }): ReactNode {
  return (
    <Collapsible
      className="aside"
      heading={
        <>
          {icon}
          {name}
        </>
      }
    >
      {children}
    </Collapsible>
  );
}
