import {
  type DeltaEvent,
  isOpenTodo,
  runningTurn,
  type SessionEvent,
  type ToolCall,
  viewOf,
} from '@kerf/schema';
import { outputLines } from '../call-text.ts';
import { callHeading, outputRows } from '../draw/call.ts';
import { fit, visibleWidth } from '../draw/layout.ts';
import { jobLine, todoLines } from '../draw/messages.ts';
import { latestCalls } from '../event-text.ts';
import { counted, durationText, oneLine } from '../printable.ts';
import { spinnerFrame } from '../spinner.ts';
import type { ViewContext } from './view-context.ts';

const OUTPUT_KEPT_CHARS = 16_000;
const OUTPUT_ROWS = 6;
const CALLS_SHOWN = 5;

/** The live rows for work that is going on: calls with their output, subagents, to-dos, jobs and the turn's state. */
export interface Activity {
  take(event: SessionEvent | DeltaEvent): void;
  rows(width: number): string[];
  /** The end of what a running call has printed. */
  outputOf(callID: string): string | undefined;
}

export function createActivity({ session, theme }: ViewContext): Activity {
  const { paint } = theme;
  const outputs = new Map<string, string>();
  const subagentSteps = new Map<string, number>();
  let doing = 'Waiting for the model';

  function tail(callID: string, width: number): string[] {
    const end = outputs.get(callID)?.slice(-OUTPUT_ROWS * 400) ?? '';
    return outputRows(outputLines(end).filter(Boolean).slice(-OUTPUT_ROWS), width, theme);
  }

  function callRows(call: ToolCall, width: number): string[] {
    const count = subagentSteps.get(call.callID);
    const steps = count ? paint('dim', ` · ${counted(count, 'step')}`) : '';
    return [
      fit(`${paint('cyan', '○')} ${callHeading(viewOf(call), theme)}`, width - visibleWidth(steps)) + steps,
      ...tail(call.callID, width),
    ];
  }

  function statusRow(startedAt: number, isRunningCalls: boolean): string {
    const { retry } = session.state;
    const wait = retry ? Math.ceil((retry.retryAt - Date.now()) / 1000) : 0;
    const retrying =
      retry &&
      `Retry ${retry.attempt} of ${retry.maxRetries ?? retry.attempt}${wait > 0 ? ` in ${wait}s` : ''}`;
    const what = session.checking ? 'Checking' : (retrying ?? (isRunningCalls ? 'Running' : doing));
    const key = session.checking ? 'Esc skips the checks' : 'Esc interrupts';
    const elapsed = Math.max(0, Date.now() - startedAt);
    const time = elapsed < 60_000 ? `${Math.floor(elapsed / 1000)}s` : durationText(elapsed);
    return `${paint('cyan', `${spinnerFrame()} ${what}`)}${paint('dim', ` · ${time} · ${key}`)}`;
  }

  return {
    take(event) {
      if (event.type === 'output.delta')
        outputs.set(event.callID, ((outputs.get(event.callID) ?? '') + event.text).slice(-OUTPUT_KEPT_CHARS));
      else if (event.type === 'text.delta') doing = 'Writing';
      else if (event.type === 'reasoning.delta') doing = 'Thinking';
      else if (event.type === 'subagent.updated')
        subagentSteps.set(event.callID, (subagentSteps.get(event.callID) ?? 0) + (event.steps ?? 0));
      else if (event.type === 'tool.finished' || event.type === 'shell.finished')
        outputs.delete(event.callID);
      else if (event.type === 'turn.finished') for (const map of [outputs, subagentSteps]) map.clear();
      if ('seq' in event) doing = event.type === 'step.finished' ? 'Working' : 'Waiting for the model';
    },
    rows(width) {
      const { state } = session;
      const turn = runningTurn(state);
      const last = state.messages.at(-1);
      const calls = turn ? latestCalls(state).filter(({ started, result }) => started && !result) : [];
      const hasTodos = turn && state.todos.some(isOpenTodo);
      const shell = last?.role === 'shell' && last.output === undefined ? last : undefined;
      const blocks = [
        calls.slice(0, CALLS_SHOWN).flatMap((call) => callRows(call, width)),
        shell
          ? [fit(`${paint('cyan', '○')} ${oneLine(shell.command)}`, width), ...tail(shell.id, width)]
          : [],
        hasTodos ? todoLines(state.todos, width, theme) : [],
        (state.jobs ?? []).flatMap((job) => (job.status === 'running' ? jobLine(job, width, theme) : [])),
        turn && state.pendingPermissions.length === 0
          ? [fit(statusRow(turn.startedAt, calls.length > 0), width)]
          : [],
        shell ? [fit(statusRow(shell.time, true), width)] : [],
      ];
      return blocks.flatMap((rows) => (rows.length > 0 ? ['', ...rows] : []));
    },
    outputOf: (callID) => outputs.get(callID),
  };
}
