import { randomUUID } from 'node:crypto';
import { finished } from 'node:stream/promises';
import {
  type CreateTerminalRequest,
  RequestError,
  type TerminalExitStatus,
  type TerminalOutputResponse,
} from '@agentclientprotocol/sdk';
import type { Confinement, WorkspaceProcess } from '@kerf/sandbox';
import { resolveAllowedPath, resolvePath } from '@kerf/sandbox/files';
import { shellQuote } from '@kerf/sandbox/processes';
import { untilAborted } from '@kerf/schema/async';
import { forAgent, type Service } from './service.ts';

const OUTPUT_MAX_BYTES = 1024 * 1024;
const DRAIN_MS = 200;

type Empty = Record<string, never>;

interface Terminal {
  exited: Promise<TerminalExitStatus>;
  output(): TerminalOutputResponse;
  kill(): Promise<Empty>;
}

export interface Terminals {
  create(request: CreateTerminalRequest): Promise<{ terminalId: string }>;
  get(request: { terminalId: string }): Terminal;
  release(request: { terminalId: string }): Promise<Empty>;
  end(): Promise<unknown>;
}

/** The commands that the agent runs in the workspace. */
export function createTerminals({ workspace, signal, perform }: Service): Terminals {
  const terminals = new Map<string, Terminal>();
  const get: Terminals['get'] = ({ terminalId }) => {
    const terminal = terminals.get(terminalId);
    if (!terminal) throw RequestError.resourceNotFound(terminalId);
    return terminal;
  };
  return {
    get,
    async create({ command, args = [], env = [], cwd: folder, outputByteLimit }) {
      // Agents send either a program with its arguments, or a whole line for a shell.
      const line = args.length > 0 ? [command, ...args].map(shellQuote).join(' ') : command;
      const argv = args.length > 0 ? [command, ...args] : ['bash', '--norc', '-c', command];
      const { absolute: cwd } = await resolvePath(workspace, folder ?? '.').catch(forAgent);
      const proposal = {
        tool: 'bash',
        input: { command: line },
        traits: { readOnly: false, untrusted: false, outbound: workspace.network !== false },
        requests: [{ action: 'shell', resource: line, cwd }],
        preview: async () => ({ command: line }),
      };
      return perform(proposal, async (context) => {
        await resolveAllowedPath(workspace, cwd, 'read', context);
        const variables = Object.fromEntries(env.map(({ name, value }) => [name, value]));
        const report = workspace.confinement?.watch();
        const child = await workspace.spawn(argv, { cwd, env: variables, signal }).catch((error: unknown) => {
          report?.({ exitCode: undefined, output: '' });
          throw error;
        });
        const terminalId = randomUUID();
        const maxBytes = Math.min(outputByteLimit ?? Infinity, OUTPUT_MAX_BYTES);
        terminals.set(terminalId, watch(child, maxBytes, report));
        return { terminalId };
      });
    },
    async release(request) {
      const terminal = get(request);
      terminals.delete(request.terminalId);
      return terminal.kill();
    },
    end: () => Promise.all([...terminals.values()].map(({ kill }) => kill())),
  };
}

/** Keeps the end of a process's output, and adds what confinement did to it. */
function watch(
  child: WorkspaceProcess,
  maxBytes: number,
  report?: ReturnType<Confinement['watch']>,
): Terminal {
  const chunks: Buffer[] = [];
  let [kept, seen] = [0, 0];
  let exitStatus: TerminalExitStatus | undefined;
  const streams = [child.stdout, child.stderr];
  function keep(chunk: Buffer): void {
    chunks.push(chunk);
    kept += chunk.length;
    seen += chunk.length;
    while (chunks[0] && kept - chunks[0].length >= maxBytes) kept -= chunks.shift()?.length ?? 0;
  }
  for (const stream of streams) stream.on('data', keep);
  child.stdin.end();
  const drained = Promise.allSettled(streams.map((stream) => finished(stream)));
  const exited = child.exited
    .catch(() => undefined)
    .then(async (exitCode) => {
      // A job left in the background may hold the streams open.
      await untilAborted(drained, AbortSignal.abort(), DRAIN_MS).catch(() => {});
      const explanation = report?.({ exitCode, output: Buffer.concat(chunks).toString() }).explanation;
      if (explanation) keep(Buffer.from(`\n[${explanation}]\n`));
      exitStatus = { exitCode };
      return exitStatus;
    });
  return {
    exited,
    output() {
      const bytes = Buffer.concat(chunks);
      let start = Math.max(0, bytes.length - maxBytes);
      while (((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
      return { output: bytes.toString('utf8', start), truncated: seen > maxBytes, exitStatus };
    },
    kill: () => child.kill().then(() => ({})),
  };
}
