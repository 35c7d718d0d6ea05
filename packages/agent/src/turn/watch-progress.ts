import type { TaskOutcome } from '@kerf/backend-contract';
import type { ToolResult } from '@kerf/schema';
import { cutText } from '@kerf/schema/utils';
import { type Reply, textOf } from '../model/read-reply.ts';
import type { SettledCall } from '../tools/run-calls.ts';
import { holdsWrittenCall } from './written-call.ts';

const WARN_AT_FAILURES = 3;
const STUCK_AT_FAILURES = 5;
const MAX_CONTINUATIONS = 3;
const STUCK_AT_WRITTEN_CALLS = 3;
const WRITTEN_CALL_NUDGE =
  'Your reply holds a tool call written as text, so nothing ran. Make the call through the tool-calling interface. ' +
  'If you only meant to show it, answer again and say that it is an example.';

/** What follows a step: the end of the turn, or another step, perhaps after a message to the model. */
export type StepVerdict = { outcome?: TaskOutcome; nudge?: string };

/** Returns a function that decides, after each step of one turn, whether the model is done, stuck or should go on. */
export function watchProgress(
  toolNames: readonly string[],
): (reply: Reply, calls: readonly SettledCall[]) => StepVerdict {
  const failures = new Map<string, number>();
  const changes = new Set<string>();
  let silences = 0;
  let writtenCalls = 0;
  let cutPieces: string[] = [];

  function afterCalls(calls: readonly SettledCall[]): StepVerdict {
    silences = 0;
    writtenCalls = 0;
    cutPieces = [];
    let verdict: StepVerdict = {};
    for (const [key, { part, result, readOnly }] of new Map(calls.map((call) => [keyOf(call), call]))) {
      if (!isFailure(result)) {
        failures.delete(key);
        // After a change not made before, a call that failed may well succeed.
        if (!readOnly && !changes.has(key)) failures.clear();
        if (!readOnly) changes.add(key);
        continue;
      }
      const count = (failures.get(key) ?? 0) + 1;
      failures.set(key, count);
      const repeated = `the same ${part.tool} call has failed ${count} times`;
      if (count >= STUCK_AT_FAILURES) return stuck(`${repeated}. ${cutText(result.text, 300)}`);
      if (count === WARN_AT_FAILURES) verdict = { nudge: `Do something different: ${repeated}.` };
    }
    return verdict;
  }

  function afterWords({ parts, finishReason }: Reply): StepVerdict {
    const text = [...cutPieces, textOf(parts)].join('');
    if (finishReason === 'length') {
      cutPieces.push(textOf(parts));
      if (cutPieces.length > MAX_CONTINUATIONS)
        return stuck("the model's reply kept passing its output limit.");
      return { nudge: 'Your reply was cut off at the output limit. Go on from where it stopped, briefly.' };
    }
    cutPieces = [];
    if (holdsWrittenCall(text, toolNames)) {
      if (++writtenCalls < STUCK_AT_WRITTEN_CALLS) return { nudge: WRITTEN_CALL_NUDGE };
      return stuck(
        'the model keeps writing its tool calls as text, so they do not run. Check that the endpoint has tool calling turned on for this model.',
      );
    }
    if (text.trim() !== '') return { outcome: { status: 'done', summary: text.trim().toWellFormed() } };
    if (++silences > 1) return stuck('the model gave only empty replies.');
    return { nudge: 'Your reply was empty. Call a tool, or answer the user.' };
  }

  return (reply, calls) => {
    if (reply.finishReason !== 'content-filter')
      return calls.length > 0 ? afterCalls(calls) : afterWords(reply);
    const said = cutText(textOf(reply.parts), 300).toWellFormed();
    return stuck(`the model refused, or the endpoint's content filter ended its reply. ${said}`.trim());
  };
}

function keyOf({ part }: SettledCall): string {
  return `${part.tool} ${JSON.stringify(part.input)}`;
}

/** A command that exits with an error has a result like any other, and is a failure all the same. */
function isFailure({ status, output }: ToolResult): boolean {
  return status !== 'ok' || Boolean((output as { exitCode?: unknown } | null | undefined)?.exitCode);
}

function stuck(reason: string): StepVerdict {
  return { outcome: { status: 'stuck', summary: `Stopped: ${reason}` } };
}
