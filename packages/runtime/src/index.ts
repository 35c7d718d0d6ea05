export type { AgentDefinition } from '@kerf/agent';
export type { SandboxPolicy } from '@kerf/schema';
export type { BackendChoice, SessionToCheck } from './assembly/choose-backend.ts';
export type { BatchOptions } from './batch/batch.ts';
export type { BatchSummary, TaskResult } from './batch/results.ts';
export { createKerf, type Kerf } from './create-kerf.ts';
export type { Ask, BackendName, KerfOptions, Logger } from './options.ts';
export type { ServeMcpOptions } from './serve-mcp.ts';
export type { SavedPatch } from './workspaces/patches.ts';
