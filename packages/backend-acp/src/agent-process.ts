import { Readable, Writable } from 'node:stream';
import { MessageTooLargeError, ndJsonStream, type Stream } from '@agentclientprotocol/sdk';
import type { Workspace } from '@kerf/sandbox';
import { KerfError } from '@kerf/schema';
import { messageOf, untilAborted } from '@kerf/schema/utils';
import type { AcpBackendOptions } from './options.ts';

const STDERR_KEPT_CHARS = 2000;
const EXIT_WAIT_MS = 500;
const AUTH_REQUIRED = -32000;

export interface AgentProcess {
  stream: Stream;
  /** Turns an error that ended the conversation into one that says what happened to the agent's process. */
  explain(error: unknown): Promise<KerfError>;
  /** Ends the agent and all that it started. */
  end(): Promise<void>;
}

export async function startAgent(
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
      // Kerf closed the stream itself, so the agent's exit is not the cause.
      if (error instanceof MessageTooLargeError)
        return new KerfError('acp_agent', `The agent ${command} sent too much: ${error.message}`, {
          cause: error,
        });
      const exitCode = await untilAborted(child.exited, AbortSignal.abort(), EXIT_WAIT_MS).catch(
        () => undefined,
      );
      const said = stderr.trim() && ` It said: ${stderr.trim()}`;
      return new KerfError('acp_agent', `The agent ${command} ${fateOf(exitCode, error)}${said}`, {
        cause: error,
      });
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
