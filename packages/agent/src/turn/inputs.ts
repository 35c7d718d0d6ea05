import type { EventLog } from '../log/event-log.ts';

/** Moves pending `steer` input into the history. With `oldest`, the head of the queue goes too. */
export function takeInputs(log: EventLog, { oldest = false } = {}): void {
  const due = log.state.pendingInputs.filter(
    ({ delivery }, index) => delivery === 'steer' || (oldest && index === 0),
  );
  for (const { inputID } of due) log.append({ type: 'input.taken', inputID });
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
