import {
  AssistantRuntimeProvider,
  ThreadPrimitive,
  useExternalStoreRuntime,
  useThreadViewport,
} from '@assistant-ui/react';
import type { Delivery } from '@kerf/schema';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { ErrorMessage, useAction } from '../app/action.tsx';
import { useServer } from '../app/server.ts';
import { Activity } from './activity.tsx';
import { Composer } from './composer.tsx';
import { Messages } from './message.tsx';
import { draftOf, rowsOf, toThreadMessage } from './rows.ts';
import { useSession, useSessionStore } from './session-store.ts';
import { TodoList } from './todo-list.tsx';
import { type RowWindow, useRowWindow } from './use-row-window.ts';
import { Welcome } from './welcome.tsx';

export function Thread(): ReactNode {
  const { client } = useServer();
  const { id } = useSessionStore();
  const { messages, turns } = useSession((live) => live.state);
  const deltas = useSession((live) => live.deltas);
  const rows = useMemo(() => rowsOf({ messages, turns }), [messages, turns]);
  const shown = useRowWindow(rows.length);
  const { start, end } = shown;
  const inView = useMemo(() => {
    const draft = end === undefined ? draftOf(deltas) : undefined;
    return rows.slice(start, end).concat(draft ?? []);
  }, [rows, start, end, deltas]);
  const { error, run } = useAction();

  const runtime = useExternalStoreRuntime({
    messages: inView,
    convertMessage: toThreadMessage,
    // A running thread takes no input, but Kerf's turns do: the server steers or queues it.
    isRunning: false,
    async onNew({ content, runConfig }) {
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
      const delivery = runConfig?.custom?.delivery as Delivery | undefined;
      shown.latest();
      await run(() =>
        client.prompt(id, { text, delivery }).catch((failure: unknown) => {
          const { composer } = runtime.thread;
          composer.setText(`${text}\n${composer.getState().text}`.trimEnd());
          throw failure;
        }),
      );
    },
  });

  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <ThreadPrimitive.Root className="thread">
        <ThreadPrimitive.Viewport className="viewport" autoScroll={end === undefined} tabIndex={0}>
          <div className="column messages">
            {rows.length === 0 && <Welcome />}
            {start > 0 && <ScrollSentinel key={`before ${start}`} onNear={shown.earlier} />}
            <Messages />
            {end === undefined ? <Activity /> : <ScrollSentinel key={`after ${end}`} onNear={shown.later} />}
          </div>
        </ThreadPrimitive.Viewport>
        <div className="column dock">
          <ToLatest shown={shown} />
          <TodoList />
          <ErrorMessage error={error} />
          <Composer onStop={() => run(() => client.interrupt(id))} />
        </div>
      </ThreadPrimitive.Root>
    </AssistantRuntimeProvider>
  );
}

/** Stands for rows that are not in the document, and asks for them before the reader gets there. */
function ScrollSentinel({ onNear }: { onNear(): void }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const near = useEffectEvent(onNear);
  useEffect(() => {
    const edge = element.current as HTMLDivElement;
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && near(), {
      root: edge.closest('.viewport'),
      rootMargin: '600px',
    });
    observer.observe(edge);
    return () => observer.disconnect();
  }, []);
  return <div ref={element} className="edge" />;
}

function ToLatest({ shown }: { shown: RowWindow }): ReactNode {
  const isAtBottom = useThreadViewport((viewport) => viewport.isAtBottom);
  useEffect(() => {
    if (isAtBottom) shown.trim();
  });
  return (
    <ThreadPrimitive.ScrollToBottom
      className="icon-button to-latest"
      aria-label="Go to the latest message"
      behavior="instant"
      onClick={shown.latest}
    >
      <ArrowDown />
    </ThreadPrimitive.ScrollToBottom>
  );
}
