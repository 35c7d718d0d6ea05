import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { editedPaths, type TaskOutcome } from '@kerf/backend-contract';
import {
  type CallView,
  type HookEvent,
  type HookResult,
  type Hooks,
  type ProposedCall,
  runningTurn,
  ToolDeniedError,
  type ToolHookEvent,
  type ToolResult,
} from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import type { RunningTurn, Worker } from './turn.ts';

const MAX_STOP_REFUSALS = 5;

type EventOfHook<Name extends keyof Hooks> = Omit<Parameters<NonNullable<Hooks[Name]>>[0], keyof HookEvent>;

/** A call with the text edits that its tool describes. */
export type HookedCall = ProposedCall & Pick<CallView, 'edits'>;

export function hasHook({ hooks }: RunningTurn, name: keyof Hooks): boolean {
  return hooks.some((set) => set[name]);
}

/** Runs one event's hooks in order, and joins their answers. A refusal stops the rest, except after a call. */
export async function runHooks<Name extends keyof Hooks>(
  { hooks, log, parent, signal }: RunningTurn,
  name: Name,
  fields: EventOfHook<Name>,
): Promise<HookResult> {
  const { directory } = log.stored;
  const sessionID = (parent?.log ?? log).state.info.id;
  const common = { sessionID, logFile: directory && join(directory, 'events.jsonl'), signal };
  const joined: HookResult = {};
  for (const set of hooks) {
    const hook = set[name] as ((event: object) => Promise<HookResult | undefined>) | undefined;
    if (!hook) continue;
    const running = (async () => hook({ ...fields, ...common }))();
    const { notice, input, ...texts } =
      (await untilAborted(running, signal).catch((error) => failureOf(name, error, signal))) ?? {};
    if (notice) (parent?.log ?? log).append({ type: 'notice', level: 'warn', text: notice });
    for (const key of ['refuse', 'ask', 'context'] as const)
      if (texts[key]) joined[key] = [joined[key] ?? [], texts[key]].flat().join('\n');
    joined.input = input ?? joined.input;
    if (joined.refuse && name !== 'postToolUse') break;
  }
  return joined;
}

function failureOf(name: keyof Hooks, error: unknown, signal: AbortSignal): HookResult {
  signal.throwIfAborted();
  const notice = `A ${name} hook failed: ${messageOf(error)}`;
  return name === 'preToolUse' ? { notice, refuse: notice } : { notice };
}

/** Runs the hooks that come before a call. It throws when one refuses, or asks and is refused. */
export async function beforeCall(turn: RunningTurn, call: HookedCall): Promise<HookResult> {
  const result = await runHooks(turn, 'preToolUse', toolEvent(call));
  if (result.refuse) throw new ToolDeniedError(`A hook refused this call: ${result.refuse}`);
  if (!result.ask) return result;
  const { callID, tool, requests } = call;
  const preview = await call.preview?.({}).catch(() => undefined);
  const { reply, feedback = '' } = await turn.ask({
    id: `permission_${randomUUID()}`,
    callID,
    tool,
    requests,
    reason: result.ask,
    preview,
  });
  if (reply === 'reject')
    throw new ToolDeniedError(`Permission denied: the request was rejected. ${result.ask} ${feedback}`);
  return result;
}

/** Runs the hooks that come after a call, and gives what they have for the model. */
export async function afterCall(
  turn: RunningTurn,
  call: HookedCall,
  result: ToolResult,
): Promise<string | undefined> {
  if (!hasHook(turn, 'postToolUse')) return undefined;
  const { refuse, context } = await recording(turn, !call.traits.readOnly, () =>
    runHooks(turn, 'postToolUse', { ...toolEvent(call), result }),
  );
  return [refuse && `The call ran, but a hook reports: ${refuse}`, context].filter(Boolean).join('\n');
}

/** Runs the worker until it is done and no `stop` hook objects. */
export async function workUntilStopped(turn: RunningTurn, worker: Worker): Promise<TaskOutcome> {
  for (let refusals = 0; ; refusals++) {
    const outcome = await worker.work(turn);
    if (outcome.status !== 'done' || !hasHook(turn, 'stop')) return outcome;
    const { refuse } = await recording(turn, runningTurn(turn.log.state)?.hasRecord === true, () =>
      runHooks(turn, 'stop', { answer: outcome.summary, isRepeat: refusals > 0 }),
    );
    if (!refuse) return outcome;
    const text = `The work is not accepted as done: ${refuse}`;
    turn.log.append({ type: 'context.added', text });
    if (refusals === MAX_STOP_REFUSALS) return { status: 'stuck', summary: `${outcome.summary}\n\n${text}` };
    turn.log.append({ type: 'notice', level: 'info', text });
  }
}

function toolEvent(call: HookedCall): Omit<ToolHookEvent, keyof HookEvent> {
  const { callID, tool, input, edits } = call;
  return { callID, tool, input, edits, editedPaths: editedPaths(call) };
}

/** A hook such as a formatter is recorded as a command is, so that its changes are shown, checked and undone. */
async function recording<Result>(
  { changes }: RunningTurn,
  mayWrite: boolean,
  run: () => Promise<Result>,
): Promise<Result> {
  if (!mayWrite) return run();
  const id = randomUUID();
  await changes.beginWrite(id, { paths: [], command: '' });
  return run().finally(() => changes.endCall(id));
}
