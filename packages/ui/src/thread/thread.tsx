import {
  AssistantRuntimeProvider,
  ThreadPrimitive,
  useExternalStoreRuntime,
  useThreadViewport,
} from '@assistant-ui/react';
import { ArrowDown } from 'lucide-react';
import {
  memo,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { sessionLink } from '../app/location.ts';
import { OutcomeCard } from '../commands/outcome.tsx';
import { Composer } from '../composer/composer.tsx';
import { LateAgentNotice } from '../composer/settings.tsx';
import { Activity } from './activity.tsx';
import { Messages } from './message.tsx';
import { draftOf, rowsOf, toThreadMessage } from './rows.ts';
import { useSession } from './session-store.ts';
import { Jobs, PlanOffer } from './standing-work.tsx';
import { TodoList } from './todo-list.tsx';
import { Welcome } from './welcome.tsx';

const STEP = 6;
const INITIAL_ROWS = 30;
const MAX_ROWS = 96;

export function Thread(): ReactNode {
  const { messages, turns, info } = useSession((live) => live.state);
  const deltas = useSession((live) => live.deltas);
  const rows = useMemo(() => rowsOf({ messages, turns }), [messages, turns]);
  const shown = useRowWindow(rows.length);
  const { start, end } = shown;
  const inView = useMemo(() => {
    const draft = end === undefined ? draftOf(deltas) : undefined;
    return rows.slice(start, end).concat(draft ?? []);
  }, [rows, start, end, deltas]);

  const runtime = useExternalStoreRuntime({
    messages: inView,
    convertMessage: toThreadMessage,
    // A running thread takes no input, but Kerf's turns do: the server steers or queues it.
    isRunning: false,
    // The composer sends for itself, as a line may be a command.
    onNew: async () => {},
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
          <Dock parentID={info.parentID} onSend={shown.latest} />
        </div>
      </ThreadPrimitive.Root>
    </AssistantRuntimeProvider>
  );
}

/** The thread is drawn again as it scrolls and with each delta, and none of this changes then. */
const Dock = memo(
  ({ parentID, onSend }: { parentID?: string; onSend(): void }): ReactNode => (
    <>
      <TodoList />
      <Jobs />
      <PlanOffer />
      <LateAgentNotice />
      <OutcomeCard />
      {parentID ? (
        <a className="button" href={sessionLink(parentID)}>
          Back to the session that started this subagent
        </a>
      ) : (
        <Composer onSend={onSend} />
      )}
    </>
  ),
);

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

/** The rows that are in the document. It slides as the reader scrolls, so a long session costs no more than a short one. */
export interface RowWindow {
  start: number;
  /** Absent while it reaches the newest row. */
  end: number | undefined;
  earlier(): void;
  later(): void;
  /** Jumps to the newest rows. */
  latest(): void;
  /** Drops the oldest rows, if there are too many. */
  trim(): void;
}

function useRowWindow(total: number): RowWindow {
  const newest = (count: number): { start: number; end?: number } => ({ start: Math.max(0, total - count) });
  const [{ start, end }, setRange] = useState(newest(INITIAL_ROWS));
  const latest = useCallback(
    () => setRange((range) => (range.end === undefined ? range : newest(INITIAL_ROWS))),
    [total],
  );
  return {
    start,
    end,
    earlier() {
      const from = Math.max(0, start - STEP);
      setRange({ start: from, end: from + MAX_ROWS < total ? from + MAX_ROWS : undefined });
    },
    later() {
      const to = (end ?? total) + STEP;
      setRange(to < total ? { start: to - MAX_ROWS, end: to } : newest(MAX_ROWS));
    },
    latest,
    trim() {
      if (end === undefined && total - start > MAX_ROWS + STEP) setRange(newest(MAX_ROWS));
    },
  };
}
