import { Readable, Writable } from 'node:stream';
import {
  type ClientContext,
  client,
  MessageTooLargeError,
  ndJsonStream,
  PROTOCOL_VERSION,
  type StopReason,
  type Stream,
} from '@agentclientprotocol/sdk';
import type { BackendTask, CodingRequest, TaskOutcome } from '@kerf/backend-contract';
import type { Workspace } from '@kerf/sandbox';
import { KerfError } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import { readTextFile, writeTextFile } from './files.ts';
import type { AcpBackendOptions } from './options.ts';
import { answerPermission } from './permission.ts';
import { createService } from './service.ts';
import { createTerminals } from './terminals.ts';
import { createTranscript } from './transcript.ts';

const START_TIMEOUT_MS = 60_000;
const CANCEL_WAIT_MS = 100;

const STOPPED: Partial<Record<StopReason, string>> = {
  max_tokens: 'The agent stopped at its limit of tokens.',
  max_turn_requests: 'The agent stopped at its limit of steps.',
  refusal: 'The agent refused the task.',
  cancelled: 'The agent cancelled its turn.',
};
const STDERR_KEPT_CHARS = 2000;
const EXIT_WAIT_MS = 500;
const AUTH_REQUIRED = -32000;

/** Starts the agent, gives it the task, serves its requests until it stops, and ends it. */
export async function converse(
  request: CodingRequest,
  task: BackendTask,
  options: AcpBackendOptions,
): Promise<TaskOutcome> {
  const stop = new AbortController();
  const signal = AbortSignal.any([task.signal, stop.signal]);
  const transcript = createTranscript(task, request.budget ?? {}, stop);
  const service = createService(task, transcript, signal);
  const terminals = createTerminals(service);
  const approve = options.onPermission ?? ((): boolean => request.authorize !== undefined);

  const agentProcess = await startAgent(task.workspace, options);
  const connection = client({ name: 'kerf' })
    .onNotification('session/update', ({ params }) => transcript.update(params.update))
    .onRequest('session/request_permission', ({ params }) => answerPermission(params, service, approve))
    .onRequest('fs/read_text_file', ({ params }) => readTextFile(params, service))
    .onRequest('fs/write_text_file', ({ params }) => writeTextFile(params, service))
    .onRequest('terminal/create', ({ params }) => terminals.create(params))
    .onRequest('terminal/output', ({ params }) => terminals.get(params).output())
    .onRequest('terminal/wait_for_exit', ({ params }) => terminals.get(params).exited)
    .onRequest('terminal/kill', ({ params }) => terminals.get(params).kill())
    .onRequest('terminal/release', ({ params }) => terminals.release(params))
    .connect(agentProcess.stream);
  const { agent } = connection;

  let sessionId: string | undefined;
  let stopReason: StopReason;
  try {
    sessionId = await untilAborted(openSession(agent, task.workspace.root, options), signal);
    const prompt = agent.request('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text: request.task }],
    });
    ({ stopReason } = await untilAborted(prompt, signal));
    signal.throwIfAborted();
  } catch (error) {
    if (!signal.aborted) throw await agentProcess.explain(error);
    if (sessionId)
      await untilAborted(agent.notify('session/cancel', { sessionId }), signal, CANCEL_WAIT_MS).catch(
        () => {},
      );
    throw signal.reason;
  } finally {
    stop.abort();
    await Promise.all([agentProcess.end(), terminals.end(), service.settled()]);
    connection.close();
    transcript.closeCalls();
  }

  const { answer, refusal } = transcript.finish();
  // Some agents end their turn at a refusal, without a word.
  if (!answer && refusal)
    return { status: 'stuck', summary: `The agent stopped at a refused call. ${refusal}` };
  if (stopReason === 'end_turn')
    return { status: 'done', summary: answer || 'The agent finished, and gave no answer.' };
  return {
    status: 'stuck',
    summary: `${STOPPED[stopReason] ?? `The agent stopped: ${stopReason}.`}\n\n${answer}`.trim(),
  };
}

async function openSession(agent: ClientContext, cwd: string, options: AcpBackendOptions): Promise<string> {
  const { startTimeoutMs = START_TIMEOUT_MS } = options;
  const open = async (): Promise<string> => {
    const { protocolVersion } = await agent.request('initialize', {
      protocolVersion: PROTOCOL_VERSION,
      clientCapabilities: { fs: { readTextFile: true, writeTextFile: true }, terminal: true },
    });
    if (protocolVersion !== PROTOCOL_VERSION) {
      throw new Error(
        `it speaks version ${protocolVersion} of the protocol, and Kerf speaks ${PROTOCOL_VERSION}`,
      );
    }
    return (await agent.request('session/new', { cwd, mcpServers: [] })).sessionId;
  };
  const late = AbortSignal.timeout(startTimeoutMs);
  return untilAborted(open(), late).catch((error: unknown) => {
    throw late.aborted
      ? new Error(`it opened no session in ${startTimeoutMs} ms. Check that it is started in its ACP mode`)
      : error;
  });
}

export interface AgentProcess {
  stream: Stream;
  /** Turns an error that ended the conversation into one that says what happened to the agent's process. */
  explain(error: unknown): Promise<KerfError>;
  /** Ends the agent and all that it started. */
  end(): Promise<void>;
}

async function startAgent(
  workspace: Workspace,
  { command, args = [], env, unconfined }: AcpBackendOptions,
): Promise<AgentProcess> {
  const host = (unconfined && workspace.confinement?.unconfined) || workspace;
  const child = await host.spawn([command, ...args], { env });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
  });
  return {
    stream: ndJsonStream(
      Writable.toWeb(child.stdin),
      Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
    ),
    async explain(error) {
      const failure = (what: string): KerfError =>
        new KerfError('acp_agent', `The agent ${command} ${what}`, { cause: error });
      // Kerf closed the stream itself, so the agent's exit is not the cause.
      if (error instanceof MessageTooLargeError) return failure(`sent too much: ${error.message}`);
      const exiting = untilAborted(child.exited, AbortSignal.abort(), EXIT_WAIT_MS);
      const exitCode = await exiting.catch(() => undefined);
      return failure(fateOf(exitCode, error) + (stderr.trim() && ` It said: ${stderr.trim()}`));
    },
    end: () => child.kill(),
  };
}

function fateOf(exitCode: number | undefined, error: unknown): string {
  if (exitCode === 127) return 'was not found. Install it where the workspace runs commands.';
  if (exitCode !== undefined) return `exited with code ${exitCode} before it finished.`;
  const { code, data } = Object(error);
  if (code === AUTH_REQUIRED)
    return `needs a login (${messageOf(error)}). Log in with its own command, or give it a key in "env".`;
  return `failed: ${messageOf(error)}${data ? ` ${JSON.stringify(data)}` : ''}.`;
}
