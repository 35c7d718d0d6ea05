import { setTimeout as sleep } from 'node:timers/promises';
import { AGENTS, type AgentDefinition, type Equipment, type ModelWorker } from '@kerf/agent';
import { readAttachment } from '@kerf/coding-tools';
import { describeWithin, skillTool } from '@kerf/extensions';
import { projectOverview } from '@kerf/insight';
import type { LanguageServers } from '@kerf/language-servers';
import type { McpConnections } from '@kerf/mcp';
import type { Workspace } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/text';
import { modelOptions, type SelectedModel, selectModel } from '../models/model-options.ts';
import type { Runtime } from '../options.ts';
import { EXPLORE_AGENT } from './built-ins.ts';
import { assembleTools } from './tools.ts';
import { projectOptions } from './verification.ts';

/** Only the listing of a very large tree takes longer. Its overview is then sent with a later request. */
const OVERVIEW_WAIT_MS = 1000;
const AGENT_LIST_MAX_CHARS = 5000;

export interface ModelBackend extends ModelWorker, Pick<Equipment, 'dispose' | 'expandInput'> {
  mcp?: McpConnections;
}

/** Kerf's own turn loop: the model, its tools and an overview of the project. */
export async function modelBackend(
  runtime: Runtime,
  selected: SelectedModel,
  agent: AgentDefinition,
  workspace: Workspace,
  languageServers?: LanguageServers,
): Promise<ModelBackend> {
  const tools = assembleTools(runtime, workspace, languageServers, agent, selected.family);
  const stopping = new AbortController();
  const { instructions, skills } = runtime.extensions;
  const notes = instructions.map(({ file, text }) => `The user's own instructions, from ${file}:\n${text}`);
  const overview = projectOverview(workspace, { ...projectOptions(runtime), signal: stopping.signal }).then(
    (note) => note && notes.push(note),
    (error: unknown) => runtime.log.debug(`The model gets no profile of the project: ${messageOf(error)}`),
  );
  const ready = Promise.race([overview, sleep(OVERVIEW_WAIT_MS, undefined, { ref: false })]);
  const servers =
    Object.keys(runtime.settings.mcpServers).length > 0
      ? await (await import('../mcp/session-servers.ts')).sessionServers(runtime, workspace)
      : undefined;
  await ready;
  return {
    ...modelOptions(selected, runtime.settings),
    readAttachment,
    tools: {
      ...(skills.some(({ forModel }) => forModel) && { skill: skillTool(skills) }),
      ...tools,
    },
    mcp: servers?.connections,
    changingTools: servers?.changingTools,
    expandInput: servers?.expandInput,
    subagents: subagentsOf(runtime),
    notes: () => [...notes, ...(servers?.notes() ?? []), ...(languageServers?.lateReports(workspace) ?? [])],
    async dispose() {
      stopping.abort();
      await servers?.dispose();
    },
  };
}

/** The agents that `task` offers. `plan` is left out, as `explore` is the one that only reads. */
function subagentsOf(runtime: Runtime): ModelWorker['subagents'] {
  const agents = [
    EXPLORE_AGENT,
    ...runtime.agents.filter((agent) => !(agent.readOnly && AGENTS.includes(agent))),
  ];
  return {
    agents,
    catalogue: describeWithin(agents, AGENT_LIST_MAX_CHARS),
    async modelFor(agent) {
      const selected = agent.model && (await selectModel(runtime, {}, agent));
      return selected ? modelOptions(selected, runtime.settings) : undefined;
    },
  };
}
