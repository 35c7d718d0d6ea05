export { type AgentBackendOptions, agentBackend } from './agent-backend.ts';
export { AGENTS, type AgentDefinition, BUILD_AGENT } from './session/agents.ts';
export type {
  DiffOptions,
  Equipment,
  ModelOptions,
  ModelWorker,
  PruneResult,
  Session,
  Sessions,
  SessionsOptions,
  TurnDiff,
  UndoOptions,
  UndoResult,
} from './session/contract.ts';
export { createSessions } from './session/create-sessions.ts';
