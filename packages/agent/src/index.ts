export { type AgentBackendOptions, agentBackend } from './agent-backend.ts';
export { AGENTS, type AgentDefinition, BUILD_AGENT } from './session/agents.ts';
export type * from './session/contract.ts';
export { createSessions } from './session/create-sessions.ts';
