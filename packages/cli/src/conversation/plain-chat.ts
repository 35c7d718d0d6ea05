import { BUILD_AGENT, type Session } from '@kerf/agent';
import { isCheckTurn, runningTurn, type SessionEvent } from '@kerf/schema';
import { onInterrupt } from '../exit.ts';
import { log } from '../log.ts';
import { diffText } from '../terminal/diff-text.ts';
import { eventText, logEvent, turnFacts } from '../terminal/event-text.ts';
import { evidenceLines } from '../terminal/evidence-lines.ts';
import { plain } from '../terminal/paint.ts';
import { askApprovals } from '../terminal/plain/approvals.ts';
import { type LineTerminal, openLineTerminal } from '../terminal/plain/line-terminal.ts';
import { oneLine, printable } from '../terminal/printable.ts';
import { transcriptOf } from '../terminal/transcript.ts';
import { type ConversationSetup, createConversation } from './conversation.ts';

const MESSAGES_RECALLED = 20;

/** The conversation on a terminal that can't move its cursor, such as an editor's shell. */
export async function plainChat(setup: ConversationSetup): Promise<string | undefined> {
  const isBusy = (): boolean =>
    conversation.entries.length > 0 ||
    Boolean(conversation.session && runningTurn(conversation.session.state));
  const refresh = (): void => terminal.setStatus(isBusy() ? 'Working' : '');
  const print = (text: string): void => terminal.print(printable(text));

  const conversation = createConversation(setup, {
    keys: [
      ['@path', 'attach a file'],
      ['!command', 'run a command yourself'],
      ['Ctrl-C', 'interrupt the turn, or leave'],
    ],
    follow: async (session) => follow(session, terminal, setup.flags, refresh),
    echo() {},
    print,
    printDiff: (diff) => terminal.print(diffText(diff.trimEnd(), process.stdout)),
    async choose({ title, options }) {
      const rows = options.map(({ label, description, current }, index) =>
        oneLine(`${index + 1}. ${label}${current ? ' *' : ''}${description ? ` (${description})` : ''}`),
      );
      print([title, ...rows].join('\n'));
      return options[Number(await terminal.ask('Its number, or Enter for none: ')) - 1]?.line;
    },
    draft: (text) => print(`Not sent: ${text}`),
    copy: print,
    refresh,
  });
  using terminal: LineTerminal = openLineTerminal(process.stdout, {
    prompt: () => (conversation.agent === BUILD_AGENT.name ? '> ' : `${oneLine(conversation.agent)}> `),
    onLine: (line) => conversation.enter(line.trim()),
    onEnd: conversation.leave,
  });
  using _signals = onInterrupt(conversation.leave, {
    SIGINT: () => (isBusy() ? conversation.interrupt() : conversation.leave()),
  });
  conversation.begin();
  return await conversation.ended;
}

function follow(
  session: Session,
  terminal: LineTerminal,
  flags: { reasoning?: boolean },
  refresh: () => void,
): Disposable {
  let lastSaid = '';

  function textOf(event: SessionEvent): string | undefined {
    const { state } = session;
    if (event.type === 'input.returned') return `Not sent: ${printable(event.text)}`;
    if (event.type === 'shell.finished') return printable(event.output.trimEnd());
    if (event.type === 'step.finished') {
      const shown = event.parts.filter(
        ({ type }) => type === 'text' || (type === 'reasoning' && flags.reasoning),
      );
      lastSaid = shown.flatMap((part) => ('text' in part ? part.text.trim() : [])).join('\n');
      return printable(lastSaid);
    }
    const turn = state.turns.at(-1);
    if (event.type !== 'turn.finished' || !turn) return eventText(event, state, plain);
    if (turn.status === 'failed') log.error(turn.summary);
    const isNew =
      (turn.status === 'done' || turn.status === 'stuck') && !lastSaid.endsWith(turn.summary.trim());
    const offer = state.plan && !state.plan.building && '/build carries out the plan.';
    return [
      isNew && !isCheckTurn(turn) && printable(turn.summary),
      ...evidenceLines(turn.verification, plain),
      turnFacts(turn, event.time, state.usage),
      offer,
    ]
      .filter(Boolean)
      .join('\n');
  }

  const { messages, turns } = session.state;
  const earlier = transcriptOf(
    { messages: messages.slice(-MESSAGES_RECALLED), turns },
    process.stdout,
    flags,
  );
  if (earlier.length > 0) terminal.print(earlier.join('\n').trim());
  const stop = session.subscribe((event) => {
    if (!('seq' in event)) return;
    logEvent(event);
    const text = textOf(event);
    if (text) terminal.print(text);
    refresh();
  });
  const approvals = askApprovals(session, terminal, process.stdout);
  return {
    [Symbol.dispose](): void {
      stop();
      approvals[Symbol.dispose]();
    },
  };
}
