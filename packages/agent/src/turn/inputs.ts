import { ValidationError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';
import { isStorageFailure } from '../log/store.ts';
import { runHooks } from './hooks.ts';
import type { RunningTurn, Worker } from './turn.ts';

/**
 * Moves pending `steer` input into the history. With `oldest`, the head of the queue goes too. Input that a hook
 * refuses, or whose command fails, goes back to the person, and if it was to start the turn, this throws.
 */
export async function takeInputs(
  turn: RunningTurn,
  worker: Pick<Worker, 'callTool'>,
  { oldest = false } = {},
): Promise<void> {
  const { log, signal } = turn;
  const due = log.state.pendingInputs.filter(
    ({ delivery }, index) => delivery === 'steer' || (oldest && index === 0),
  );
  reserveInputs(log, due);
  for (const [index, { inputID, text: prompt }] of due.entries()) {
    try {
      const { refuse, context } = await runHooks(turn, 'userPromptSubmit', { prompt });
      if (refuse) throw new ValidationError(`A hook refused the message: ${refuse}`);
      const expanding = turn.expandInput?.(prompt, (name, input) => {
        if (!worker.callTool) throw new ValidationError('This command needs a model.');
        return worker.callTool(turn, name, input);
      });
      const expanded = await untilAborted(expanding, signal);
      const {
        text,
        untrusted = false,
        pinned,
      } = typeof expanded === 'object' ? expanded : { text: expanded };
      if (context) log.append({ type: 'context.added', text: context });
      log.append({
        type: 'input.taken',
        inputID,
        text: text?.toWellFormed(),
        pinned,
        ...(untrusted && { untrusted }),
      });
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      log.append({ type: 'input.returned', inputID, text: prompt });
      if (signal.aborted || (oldest && index === 0)) throw error;
      log.append({ type: 'notice', level: 'warn', text: messageOf(error) });
    }
  }
}

/** The inputs that a turn has begun to take. They stay in the state while hooks and commands run. */
const reserved = new WeakMap<EventLog, readonly { inputID: string }[]>();

export function reserveInputs(log: EventLog, inputs: readonly { inputID: string }[]): void {
  reserved.set(log, inputs);
}

export function withdrawInput(log: EventLog, inputID: string): boolean {
  const isIt = (input: { inputID: string }): boolean => input.inputID === inputID;
  if (!log.state.pendingInputs.some(isIt) || reserved.get(log)?.some(isIt)) return false;
  log.append({ type: 'input.withdrawn', inputID });
  return true;
}

/** Consumes the input of a turn that could not begin, or it would start turn after turn. */
export function consumeOldest(log: EventLog): void {
  const [input] = log.state.pendingInputs;
  if (input) log.append({ type: 'input.taken', inputID: input.inputID });
}

export function isSteered({ state }: EventLog): boolean {
  return state.pendingInputs.some(({ delivery }) => delivery === 'steer');
}

/** Gives waiting input back to the person, so that it starts nothing. By default, all of it. */
export function returnInputs(log: EventLog, only?: ReadonlySet<string>): void {
  for (const { inputID, text } of log.state.pendingInputs) {
    if (!only || only.has(inputID)) log.append({ type: 'input.returned', inputID, text });
  }
}
