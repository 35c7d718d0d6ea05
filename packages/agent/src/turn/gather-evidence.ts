import { posix } from 'node:path';
import type { ChangeToVerify } from '@kerf/sandbox';
import {
  type AccessRequest,
  type Authorize,
  type DeltaEvent,
  type SessionEvent,
  type ToolResult,
  verificationSchema,
} from '@kerf/schema';
import { z } from 'zod';
import type { RunningTurn } from './turn.ts';

type CommandRun = NonNullable<ChangeToVerify['commandsRun']>[number];

const editSchema = z.object({ findings: verificationSchema.shape.findings });
/** A call that edits several files gives each one's findings beside its path. */
const patchSchema = z.object({ files: z.array(editSchema.partial().extend({ path: z.string() })) });
const commandSchema = z.object({
  exitCode: z.number(),
  stdout: z.string(),
  stderr: z.string(),
  stdoutTruncated: z.boolean(),
  stderrTruncated: z.boolean(),
  cwd: z.string(),
  timedOut: z.literal(false),
  outputCapped: z.literal(false),
});

const ENTERS_FOLDER = /^\s*cd ([\w./@-]+) && (.*)$/s;
const ACTIVATES_ENVIRONMENT = /^\s*(source|\.) (\.\/)?\.?venv\/bin\/activate( && |$)/;
/** After `export PYTEST_ADDOPTS=-kfast` or a function named `npm`, a command no longer does what it says. */
const ALTERS_SHELL =
  /(^|[\s;&|({])(export|declare|typeset|unset|alias|function|source|eval|set)\s|(^|[;&|\n])\s*(\.\s|\w+=\S*\s*($|[;&\n]))|\(\)\s*[{(]/;

/** What a turn's calls have shown so far, which the checks build on. */
export interface Evidence extends Disposable {
  /** The worker's calls must be authorised through this, so that they are observed. */
  authorize: Authorize;
  /** Takes a subagent's events. The turn's own are observed already. */
  observe(event: SessionEvent | DeltaEvent): void;
  /** Counts the calls that may have changed something. */
  readonly writeCount: number;
  forVerifier(): Pick<ChangeToVerify, 'reported' | 'commandsRun'>;
}

export function gatherEvidence({ log, workspace, authorize, hooks }: RunningTurn): Evidence {
  /** The calls that may write and have not ended. One that overlaps another did not see all of its changes. */
  const running = new Map<
    string,
    { requests: readonly AccessRequest[]; started?: boolean; overlaps?: boolean }
  >();
  const reported: NonNullable<ChangeToVerify['reported']>[number][] = [];
  let commandsRun: CommandRun[] = [];
  let writeCount = 0;
  /** A subagent or a `stop` hook writes at times that the log does not show, so no earlier run can be relied on. */
  let hasUnseenWrites = hooks.some(({ stop }) => stop);

  const isShellAltered = (): boolean =>
    log.state.messages.some(
      (message) =>
        message.role === 'assistant' &&
        message.parts.some((part) => {
          const command = part.type === 'tool-call' && (part.input as { command?: unknown } | null)?.command;
          return typeof command === 'string' && ALTERS_SHELL.test(command.replace(ACTIVATES_ENVIRONMENT, ''));
        }),
    );

  const positionOf = (callID: string): number =>
    log.state.messages
      .findLast((message) => message.role === 'assistant')
      ?.parts.findIndex((part) => part.type === 'tool-call' && part.callID === callID) ?? -1;

  const observe: Evidence['observe'] = (event) => {
    if (event.type !== 'tool.started' && event.type !== 'tool.finished') return;
    const call = running.get(event.callID);
    if (!call) return;
    if (event.type === 'tool.started') {
      for (const [callID, other] of running) {
        if (!other.started) continue;
        other.overlaps = true;
        // A call waits for the edits called before it, though their results may be logged a moment later.
        const wasAwaited = editedPath(other.requests) && positionOf(callID) < positionOf(event.callID);
        if (!wasAwaited) call.overlaps = true;
      }
      call.started = true;
      return;
    }
    running.delete(event.callID);
    const path = editedPath(call.requests);
    const { output } = event.result;
    const edits = path
      ? (patchSchema.safeParse(output).data?.files ?? [{ path, ...editSchema.safeParse(output).data }])
      : [];
    for (const { path, findings } of edits) if (findings) reported.push({ path, findings });
    const runs = call.overlaps
      ? undefined
      : runsIn(event.result, call.requests, workspace.root, isShellAltered);
    commandsRun = runs ? [...commandsRun, ...runs] : [];
  };

  return {
    async authorize(call) {
      const decision = await authorize(call);
      if (decision.allowed && !decision.readOnly && !call.traits.readOnly) {
        running.set(call.callID, { requests: call.requests });
        writeCount++;
        hasUnseenWrites ||= positionOf(call.callID) < 0;
      }
      return decision;
    },
    get writeCount() {
      return writeCount;
    },
    // Another backend may write without saying when it has finished.
    forVerifier: () => ({ reported, commandsRun: running.size > 0 || hasUnseenWrites ? [] : commandsRun }),
    observe,
    [Symbol.dispose]: log.subscribe(observe),
  };
}

function editedPath(requests: readonly AccessRequest[]): string | undefined {
  return requests.find(({ action }) => action === 'edit')?.resource;
}

/** The commands that a call ran to their end. `undefined` for a call that may have done anything else. */
function runsIn(
  { output }: ToolResult,
  requests: readonly AccessRequest[],
  root: string,
  isShellAltered: () => boolean,
): CommandRun[] | undefined {
  const request = requests.find(({ action }) => action === 'shell');
  if (!request) return undefined;
  const result = commandSchema.safeParse(output).data;
  if (!result) return checksIn(output, root);

  const [, folder = '.', line = request.resource] = ENTERS_FOLDER.exec(request.resource) ?? [];
  const cwd = posix.resolve(root, request.cwd ?? '.', folder);
  if (result.cwd !== cwd || isShellAltered()) return undefined;
  const isWhole = !result.stdoutTruncated && !result.stderrTruncated;
  const text = isWhole ? `${result.stdout}\n${result.stderr}` : undefined;
  return [{ command: line.replace(ACTIVATES_ENVIRONMENT, ''), cwd, exitCode: result.exitCode, output: text }];
}

/** The checks that a call of the `verify` tool ran. */
function checksIn(output: unknown, root: string): CommandRun[] | undefined {
  return verificationSchema
    .safeParse(output)
    .data?.checks.flatMap(({ command, directory, status, detail }) => {
      if (status !== 'passed' && status !== 'failed') return [];
      const isWhole = !detail?.startsWith('…');
      const exitCode = status === 'passed' ? 0 : 1;
      return { command, cwd: posix.resolve(root, directory), exitCode, output: isWhole ? detail : undefined };
    });
}
