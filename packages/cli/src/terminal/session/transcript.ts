import { isCheckTurn, type Message, type SessionEvent, type ToolCall, type Turn } from '@kerf/schema';
import { log } from '../../log.ts';
import { lastLines, outputLines } from '../call-text.ts';
import { callLines, outputRows } from '../draw/call.ts';
import { wrap } from '../draw/layout.ts';
import { markdownLines } from '../draw/markdown.ts';
import { inputLines, jobLine, todoLines, turnLines, verificationLines } from '../draw/messages.ts';
import { attachedText, eventText, finishedCall, logEvent } from '../event-text.ts';
import { counted, printable } from '../printable.ts';
import { printReasoning, type Reply } from './reply.ts';
import type { ViewContext } from './view-context.ts';

const MESSAGES_RECALLED = 30;
const SHELL_LINES = 200;

/** Prints the end of a session's history, and returns the function that prints what each later event has finished. */
export function startTranscript(context: ViewContext, reply: Reply): (event: SessionEvent) => void {
  const { session, screen, scrollback, theme } = context;
  const { paint } = theme;
  let lastSaid = '';
  let hasNewTodos = false;

  const remark = (text: string): void => scrollback.add(wrap(paint('dim', text), screen.width));
  const say = (text: string): void => scrollback.add(markdownLines(text, screen.width, paint));
  const printCall = (call: ToolCall): void =>
    scrollback.add(callLines(call, screen.width, theme), { group: 'calls' });

  function printMessage(message: Message | undefined): void {
    const { width } = screen;
    if (message?.role === 'user') {
      scrollback.add(inputLines(message.typed ?? message.text, width, theme));
      if (message.attachments) printAttached(attachedText(message.attachments, paint));
    } else if (message?.role === 'shell') {
      const { command, output = '', exitCode } = message;
      const ending = exitCode === undefined ? 'interrupted' : `exit ${exitCode}`;
      scrollback.add([
        ...inputLines(`!${command}`, width, theme),
        ...outputRows(lastLines(outputLines(output), SHELL_LINES), width, theme, { whole: true }),
        ...(exitCode === 0 ? [] : [`  ${paint('red', `✗ ${ending}`)}`]),
      ]);
    } else if (message?.role === 'summary') remark('The earlier history was summarised here.');
    else if (message?.role === 'notice') remark(printable(message.text));
    else if (message?.role === 'assistant') {
      for (const part of message.parts) {
        if (part.type === 'text') say(part.text);
        else if (part.type === 'reasoning') printReasoning(part.text, context);
        else if (part.result) printCall(part);
      }
    }
  }

  function printAttached(text: string): void {
    scrollback.add(wrap(text, screen.width, '  '), { joined: true });
  }

  function recall(): void {
    const { turns, info } = session.state;
    // A turn's briefing comes before its message, and so outlasts a rewind of that turn.
    const messages = session.state.messages.filter(({ role }) => role !== 'context');
    const shown = messages.slice(-MESSAGES_RECALLED);
    const hidden = messages.length - shown.length;
    if (hidden > 0) remark(`${counted(hidden, 'earlier message')}: kerf sessions show ${info.id}`);
    for (const [index, message] of shown.entries()) {
      printMessage(message);
      const isLast = shown[index + 1]?.turnID !== message.turnID;
      const turn = isLast ? turns.findLast(({ id }) => id === message.turnID) : undefined;
      if (turn && turn.status !== 'running') scrollback.add(turnLines(turn, screen.width, theme));
    }
  }

  function endTurn(turn: Turn, time: number): void {
    reply.finish();
    if (turn.status === 'failed') log.error(turn.summary);
    else if (turn.status !== 'interrupted' && !isCheckTurn(turn)) {
      const [summary, said] = [turn.summary.trim(), lastSaid.trim()];
      const rest = `${summary}\n`.startsWith(`${said}\n`) ? summary.slice(said.length).trim() : summary;
      if (rest !== '') say(rest);
    }
    const { todos } = session.state;
    if (hasNewTodos && todos.length > 0) scrollback.add(todoLines(todos, screen.width, theme));
    scrollback.add(turnLines(turn, screen.width, theme, time));
    [lastSaid, hasNewTodos] = ['', false];
  }

  recall();
  return (event) => {
    const { state } = session;
    const messageOf = (id: string): Message | undefined =>
      state.messages.findLast((message) => message.id === id);
    if (event.type === 'step.retrying') reply.discard();
    logEvent(event);
    switch (event.type) {
      case 'input.taken':
        return printMessage(messageOf(event.inputID));
      case 'input.attached':
        return printAttached(attachedText(event.attachments, paint));
      case 'shell.finished':
        return printMessage(messageOf(event.callID));
      case 'step.finished':
        lastSaid = event.parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('');
        return reply.finish() ? undefined : printMessage(messageOf(event.messageID));
      case 'tool.finished': {
        const call = finishedCall(event.callID, state);
        return call && printCall(call);
      }
      case 'todos.updated':
        hasNewTodos = true;
        return;
      case 'job.updated':
        return event.job.status === 'running'
          ? undefined
          : scrollback.add([jobLine(event.job, screen.width, theme)]);
      case 'verification.finished':
        return scrollback.add(verificationLines(event.verification, screen.width, theme), { group: 'log' });
      case 'turn.finished': {
        const turn = state.turns.at(-1);
        return turn && endTurn(turn, event.time);
      }
      case 'session.rewound':
      case 'session.unrewound':
        scrollback.add([paint('dim', `── The conversation now `.padEnd(screen.width, '─'))]);
        return recall();
      default: {
        const text = eventText(event, state, paint);
        return text ? scrollback.add(wrap(text, screen.width)) : undefined;
      }
    }
  };
}
