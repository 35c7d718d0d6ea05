import { type AskClient, type McpServerOptions, serveMcpTools } from '@kerf/mcp';
import type { Workspace } from '@kerf/sandbox';
import { trackChanges } from '@kerf/sandbox/changes';
import { type FileChange, KerfError, traitsOf } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import type { ToolSet } from 'ai';
import manifest from '../package.json' with { type: 'json' };
import { openLanguageServers } from './assembly/language-servers.ts';
import { guardFor } from './assembly/permission-options.ts';
import { assembleTools } from './assembly/tools.ts';
import type { Runtime } from './options.ts';
import { openWorkspace } from './workspaces/open-workspace.ts';
import { applyPatch, patchFileFor, writePatch } from './workspaces/patches.ts';
import { resolvePolicy } from './workspaces/policy.ts';

export interface ServeMcpOptions extends Pick<McpServerOptions, 'onError'> {
  /** Serves only the tools that change nothing. */
  readOnly?: boolean;
  /** Applies a copy's patch to the folder at the end. */
  apply?: boolean;
  /** The version that clients are told. */
  version?: string;
}

/** Serves the same guarded tools that a session has. The client's user is asked for approvals. */
export async function serveMcp(runtime: Runtime, options: ServeMcpOptions): Promise<void> {
  const {
    readOnly,
    apply,
    version = manifest.version,
    onError = (error) => runtime.log.warn(error.message),
  } = options;
  runtime.warnOfIgnored(runtime.settings, runtime.extensions);
  await using opened = await openWorkspace(
    runtime,
    resolvePolicy(runtime.options.sandbox, runtime.settings),
    'mcp',
  );
  const { workspace } = opened;
  await using patch = opened.isCopy ? await trackPatch(runtime, workspace, apply) : undefined;

  await using servers = readOnly ? undefined : openLanguageServers(runtime, opened);
  const served = Object.entries(assembleTools(runtime, workspace, servers)).filter(
    ([, tool]) => !readOnly || traitsOf(tool).readOnly,
  );
  const writers = new Set(served.flatMap(([name, tool]) => (traitsOf(tool).readOnly ? [] : name)));
  function guarded(ask: AskClient): ToolSet {
    const guard = guardFor(runtime, opened, {
      // A client is asked by ending the call, which a waiting command can't outlive. So only rules and grants allow a host.
      ask: async (request) =>
        request.requests.some(({ action }) => action === 'network') ? { reply: 'reject' } : ask(request),
      agent: readOnly ? 'plan' : 'build',
    });
    opened.useAskHost(guard.askHost);
    return guard.wrap(Object.fromEntries(served));
  }

  await serveMcpTools(guarded, {
    name: 'kerf',
    version,
    instructions: patch
      ? `These tools work on a copy of the project, in ${workspace.root} of a sandbox. Paths are relative to it. The user finds the changes in ${patch.file}`
      : `These tools work on the project in ${workspace.root}. Paths are relative to it.`,
    signal: runtime.options.signal,
    afterCall: (name) => (writers.has(name) ? patch?.update() : undefined),
    onError,
  });
}

/** A client may kill its server with little warning, so the patch is updated after each write, and not at the end. */
async function trackPatch(
  runtime: Runtime,
  copy: Workspace,
  apply = false,
): Promise<AsyncDisposable & { file: string; update(): Promise<void> }> {
  const { settings, log } = runtime;
  const file = patchFileFor(settings, `mcp-${crypto.randomUUID().slice(0, 8)}`);
  const changes = trackChanges(copy);
  await changes.beforeWrite();
  let patch = '';
  let changed: readonly FileChange[] = [];
  let updating = Promise.resolve();

  async function write(): Promise<void> {
    const { diff, files, note } = await changes.finish({ binary: true, guarded: true });
    if (note) throw new Error(note);
    if (diff !== patch) writePatch(file, diff);
    patch = diff;
    changed = files;
  }

  log.info(`Working on a copy in ${copy.id}. Changes go to ${file}`);
  return {
    file,
    update() {
      updating = updating
        .then(write)
        .catch((error) => log.warn(`The patch is not up to date. ${messageOf(error)}`));
      return updating;
    },
    async [Symbol.asyncDispose]() {
      await updating;
      const problem = apply && patch && (await applyPatch(runtime, settings.directory, file, changed));
      if (problem)
        throw new KerfError('patch', `Nothing was applied: ${problem}. The patch is kept as ${file}`);
    },
  };
}
