import type { Rule } from '@kerf/schema';
import type { LanguageModel, ToolSet } from 'ai';

/** A role that a session can take: a prompt, tools, rules and a model. */
export interface AgentDefinition {
  name: string;
  /** One line, for a person who chooses among agents. */
  description: string;
  /** Instructions for the model. They are sent as a message, so that the system prompt stays cached. */
  prompt?: string;
  /** The names of the only tools that it gets, beside the to-do list. By default it gets all. */
  tools?: readonly string[];
  /** The names of tools that it does not get. */
  withoutTools?: readonly string[];
  /** They come before the user's rules, and the last rule that matches wins. */
  rules?: readonly Rule[];
  /** Denies every call that could change something. No rule or approval lifts this. */
  readOnly?: boolean;
  /** Makes its answer a plan, which the person can hand to the agent of this name. */
  plansFor?: string;
  /** In place of the session's model. `equip` applies it; for `createKerf`, a string names a model at the endpoint. */
  model?: LanguageModel;
}

export const BUILD_AGENT: AgentDefinition = {
  name: 'build',
  description: 'Edits files and runs commands, and asks before what could do harm',
};

const PLAN_AGENT: AgentDefinition = {
  name: 'plan',
  description: 'Reads and searches, and changes nothing',
  prompt:
    'You are in plan mode: read and search, change nothing, and answer with a plan. Give the path of every file that it would change or add.',
  readOnly: true,
  plansFor: BUILD_AGENT.name,
};

/** The built-in agents, the default first. */
export const AGENTS: readonly AgentDefinition[] = [BUILD_AGENT, PLAN_AGENT];

/** Whether an agent gets a tool. A name such as `mcp__docs` stands for all of that server's tools. */
export function hasTool({ tools, withoutTools = [] }: AgentDefinition, name: string): boolean {
  const covers = (listed: string): boolean =>
    name === listed || name.startsWith(`${listed.replace(/__$/, '')}__`);
  return (tools?.some(covers) ?? true) && !withoutTools.some(covers);
}

export function toolsFor(agent: AgentDefinition, tools: ToolSet): ToolSet {
  return Object.fromEntries(Object.entries(tools).filter(([name]) => hasTool(agent, name)));
}
