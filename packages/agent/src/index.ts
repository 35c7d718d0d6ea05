export { type AgentBackendOptions, agentBackend } from './agent-backend.ts';
export type {
  Equipment,
  ModelOptions,
  ModelWorker,
  Session,
  Sessions,
  SessionsOptions,
  TurnDiff,
  UndoResult,
} from './session/contract.ts';
export { createSessions } from './session/create-sessions.ts';
