import type { Workspace } from '@kerf/sandbox';
import { missingPathError, resolveAllowedPath, resolvePath } from '@kerf/sandbox/files';
import {
  defineTool,
  type WorkspaceCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from '@kerf/sandbox/tools';
import { type CallDescription, ValidationError } from '@kerf/schema';
import { z } from 'zod';
import { startJob } from './jobs.ts';
import { spelledOut } from './resident/spell-out.ts';
import type { BashJobResult, BashResult } from './results.ts';
import { runCommand } from './run-command.ts';
import type { ShellMemory } from './shell-memory.ts';

const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const MAX_TIMEOUT_MS = 30 * 60_000;
const COMMAND_MAX_CHARS = 1024 * 1024;

export interface BashInput {
  command: string;
  cwd?: string;
  timeoutMs?: number;
  background?: boolean;
  /** Runs it outside the workspace's confinement, which is a request with the action `unconfined`. */
  unconfined?: boolean;
}

const input = z.object({
  command: z
    .string()
    .refine((text) => text.trim() !== '', 'is empty')
    .refine((text) => !text.includes('\0'), "holds a NUL; have printf '\\0' make it")
    .refine(
      (text) => text.length <= COMMAND_MAX_CHARS,
      `is over ${COMMAND_MAX_CHARS} characters; write a file`,
    ),
  cwd: z.string().optional(),
  timeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).optional(),
  background: z.boolean().optional(),
});

/** Only a confined workspace offers it, since every field costs tokens in each request. */
const confinedInput = input.extend({ unconfined: z.boolean().optional() });

export function bashTool(
  source: WorkspaceSource,
  maxBytes: number,
  { projectEnvironment, mergeOutput }: { projectEnvironment: boolean; mergeOutput: boolean },
): WorkspaceTool<BashInput, BashResult | BashJobResult> {
  const memories = new WeakMap<Workspace, Map<string | undefined, ShellMemory>>();
  const memoryOf = ({ workspace, context: { subagentID } }: WorkspaceCall): ShellMemory => {
    const shells = memories.get(workspace) ?? new Map<string | undefined, ShellMemory>();
    const memory = shells.get(subagentID) ?? newMemory(workspace.root);
    memories.set(workspace, shells.set(subagentID, memory));
    return memory;
  };
  const newMemory = (cwd: string): ShellMemory => ({
    cwd,
    exports: new Map(projectEnvironment ? [] : [['KERF_PROJECT_ENVIRONMENT', 'off']]),
    definitions: new Map(),
  });
  /** A variable or a function that a confined command left could turn an approved command into another. */
  const memoryFor = (call: WorkspaceCall, { unconfined }: BashInput): ShellMemory =>
    unconfined && call.workspace.confinement ? newMemory(memoryOf(call).cwd) : memoryOf(call);

  return defineTool<BashInput, BashResult | BashJobResult>(source, {
    name: 'bash',
    description:
      'Run a shell command, with no input or terminal. The folder, variables and functions last between calls. ' +
      'It is ended after 5 minutes, or timeoutMs. For a server or watcher, set background and use bash_output.',
    input: 'confinement' in source && source.confinement ? confinedInput : input,
    traits: { outbound: !('network' in source && source.network === false) },
    describe: (given, call) => describeCommand(call.workspace, given, memoryFor(call, given)),
    show: () => ({ kind: 'execute', title: 'Run' }),
    async run(given, call) {
      const { command, cwd: named, timeoutMs, background, unconfined } = given;
      const { workspace } = call;
      const memory = memoryFor(call, given);
      const host = (unconfined && workspace.confinement?.unconfined) || workspace;
      const cwd = named === undefined ? memory.cwd : await folderOf({ ...call, workspace: host }, named);
      await host.confinement?.beforeCommand?.(command, call.signal);
      const request = { command, cwd, maxBytes, timeoutMs, host };
      if (!background)
        return runCommand(call, memory, {
          ...request,
          mergeOutput,
          timeoutMs: timeoutMs ?? DEFAULT_TIMEOUT_MS,
        });
      const { id, log } = await startJob(call, memory, request);
      return { job: id, status: 'running', outputLog: log };
    },
    render: renderBash,
  });
}

async function describeCommand(
  workspace: Workspace,
  { command, cwd, unconfined }: BashInput,
  memory: ShellMemory,
): Promise<CallDescription> {
  const atRoot = cwd === undefined && memory.cwd === workspace.root;
  const folder = atRoot ? undefined : await resolvePath(workspace, cwd ?? memory.cwd);
  const entering =
    cwd !== undefined && folder && !folder.inside ? [{ action: 'read', resource: folder.path }] : [];
  const start = folder?.stat ? folder.absolute : workspace.root;
  // An alias or a function from an earlier call must not hide what the command does.
  const spelled = spelledOut(command, memory.definitions);
  const commands = spelled === undefined ? [command] : [command, spelled];
  const leaving =
    unconfined && workspace.confinement ? [{ action: 'unconfined', resource: command, cwd: start }] : [];
  return {
    requests: [
      ...commands.map((resource) => ({ action: 'shell', resource, cwd: start })),
      ...entering,
      ...leaving,
    ],
    preview: async () => ({ command }),
  };
}

async function folderOf({ workspace, context }: WorkspaceCall, path: string): Promise<string> {
  const folder = await resolveAllowedPath(workspace, path, 'read', context);
  if (!folder.stat) throw await missingPathError(workspace, folder);
  if (folder.stat.type === 'directory') return folder.absolute;
  throw new ValidationError(`${folder.path} is not a folder. Give a folder as cwd.`);
}

/** What the model reads of a command. One that went well and stayed put is only its output. */
function renderBash(result: BashResult | BashJobResult, input: { command: string; cwd?: string }): string {
  if ('job' in result) return `Started ${result.job}. Read it with bash_output, and end it with bash_kill.`;
  const notes = [
    endOf(result),
    result.confinement,
    (input.cwd !== undefined || /\b(cd|pushd|popd)\b/.test(input.command)) && `Now in ${result.cwd}`,
  ].filter(Boolean);
  const parts = [
    result.stdout,
    result.stderr && `[stderr]\n${result.stderr}`,
    ...notes.map((note) => `[${note}]`),
  ];
  const shown = parts.filter(Boolean).map((part) => part.replace(/\n$/, ''));
  return shown.join('\n') || '[Exit code 0, no output]';
}

function endOf({ timedOut, outputCapped, exitCode, durationMs }: BashResult): string | undefined {
  if (timedOut) return `Timed out after ${durationMs} ms and was ended. Raise timeoutMs, or set background`;
  if (outputCapped) return 'Ended because it printed too much. Filter its output';
  return exitCode === 0 ? undefined : `Exit code ${exitCode}`;
}
