export { type AgentBackendOptions, agentBackend } from './agent-backend.ts';
export { describeRestore, explainConflict } from './changes/describe-restore.ts';
export type { ListedSession } from './log/store.ts';
export { AGENTS, type AgentDefinition, BUILD_AGENT } from './session/agents.ts';
export type * from './session/contract.ts';
export { createSessions } from './session/create-sessions.ts';
