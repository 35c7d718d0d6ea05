import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentDefinition, Equipment, ModelWorker } from '@kerf/agent';
import { readAttachment } from '@kerf/coding-tools';
import { projectOverview } from '@kerf/insight';
import type { McpConnections } from '@kerf/mcp';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { messageOf } from '@kerf/schema/utils';
import manifest from '../../package.json' with { type: 'json' };
import { modelOptions, type SelectedModel } from '../models/model-options.ts';
import type { Runtime } from '../options.ts';
import { expandVariables } from '../settings/structured.ts';
import { assembleTools } from './tools.ts';
import { projectOptions } from './verification.ts';

/** Only the listing of a very large tree takes longer. Its overview is then sent with a later request. */
const OVERVIEW_WAIT_MS = 1000;

/** Kerf's own turn loop: the model, its tools and an overview of the project. */
export async function modelBackend(
  runtime: Runtime,
  selected: SelectedModel,
  agent: AgentDefinition,
  workspace: Workspace,
): Promise<ModelWorker & Pick<Equipment, 'dispose'>> {
  const tools = assembleTools(runtime, workspace, agent, selected.family);
  const stopping = new AbortController();
  const notes: string[] = [];
  const overview = projectOverview(workspace, { ...projectOptions(runtime), signal: stopping.signal }).then(
    (note) => note && notes.push(note),
    (error: unknown) => runtime.log.debug(`The model gets no profile of the project: ${messageOf(error)}`),
  );
  const ready = Promise.race([overview, sleep(OVERVIEW_WAIT_MS, undefined, { ref: false })]);
  const servers = await connectServers(runtime, workspace);
  await ready;
  return {
    ...modelOptions(selected, runtime.settings),
    readAttachment,
    tools: { ...tools, ...servers?.tools },
    notes: () => notes,
    async dispose() {
      stopping.abort();
      await servers?.dispose();
    },
  };
}

/** Starts the MCP servers in the settings. They run on this host, even when `workspace` is a sandbox. */
async function connectServers(
  { settings, options, log }: Runtime,
  workspace: Workspace,
): Promise<Pick<McpConnections, 'tools' | 'dispose'> | undefined> {
  if (Object.keys(settings.mcpServers).length === 0) return undefined;
  const { connectMcpServers } = await import('@kerf/mcp');
  const host = await openLocalWorkspace(settings.directory, { secretEnv: settings.secretVariables });
  const servers = await connectMcpServers(settings.mcpServers, {
    workspace,
    host,
    signal: options.signal,
    log,
    clientInfo: { name: 'kerf', version: manifest.version },
    resolveConfig: (config) => expandVariables(config, settings.env),
  }).catch(async (error: unknown) => {
    await host.dispose();
    throw error;
  });
  return { tools: servers.tools, dispose: () => servers.dispose().finally(host.dispose) };
}
