import { randomUUID } from 'node:crypto';
import type { Verifier } from '@kerf/sandbox';
import { stands } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';
import type { TurnEnd, TurnKit } from './run-turn.ts';
import { runChecks } from './verify-work.ts';

/** Runs the project's checks as a turn with no model, so that they ask, stop and are recorded as in any other. */
export async function runCheckTurn(
  log: EventLog,
  kit: TurnKit,
  verify: Verifier,
  signal: AbortSignal,
): Promise<void> {
  const changed = log.state.turns.filter(stands).flatMap(({ files }) => files.map(({ path }) => path));
  const turnID = randomUUID();
  log.append({ type: 'turn.started', turnID });
  const changes = kit.recordChanges(turnID);
  const authorize: TurnKit['authorize'] = (call) => untilAborted(kit.authorize({ signal, ...call }), signal);

  let end: Pick<TurnEnd, 'status' | 'summary'>;
  try {
    const { verification } = await runChecks(
      { log, workspace: kit.workspace, signal, changes, authorize },
      verify,
      { files: [...new Set(changed)], wholeProject: true },
    );
    const { status, summary } = verification;
    log.append({ type: 'verification.finished', verification });
    log.append({ type: 'context.added', text: `The user ran the project's checks.\n${summary}` });
    end = { status: status === 'failed' ? 'stuck' : 'done', summary };
  } catch (error) {
    end = signal.aborted
      ? { status: 'interrupted', summary: 'Interrupted.' }
      : { status: 'failed', summary: messageOf(error) };
  }
  const { event, note } = await changes.close();
  if (note) log.append({ type: 'notice', level: 'warn', text: note });
  log.append({ type: 'turn.finished', turnID, ...end, ...event });
}
