import {
  type EnrichedPartState,
  MessagePrimitive,
  ThreadPrimitive,
  unstable_useThreadMessageIds,
  useAuiState,
} from '@assistant-ui/react';
import type { Attachment, ToolCall } from '@kerf/schema';
import { Archive, Brain, Info, Paperclip, Terminal, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Collapsible } from '../app/collapsible.tsx';
import { ToolCard } from '../tools/tool-card.tsx';
import { Markdown, PartMarkdown } from './markdown.tsx';
import type { Row } from './rows.ts';
import { TurnEnd } from './turn-end.tsx';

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
  if (part.type === 'text') return <p className="typed">{part.text}</p>;
  if (part.type !== 'data') return null;
  const { attachments } = part.data as { attachments: Attachment[] };
  return (
    <p className="attached">
      <Paperclip aria-label="Attached" />
      {attachments.map(({ name }) => name).join(', ')}
    </p>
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
      return (
        <Aside icon={<Terminal />} name={`You ran ${row.command}`}>
          <pre>{row.output}</pre>
        </Aside>
      );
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
