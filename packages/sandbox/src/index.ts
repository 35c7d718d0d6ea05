export type {
  InstructionDiagnostic,
  InstructionSource,
  RepositoryInstructions,
} from './files/instructions/sources.ts';
export type { GitCredentials } from './manager/clone/credentials.ts';
export type { CreateWorkspaceResult } from './manager/manager-tools.ts';
export type { WorkspaceManagerOptions } from './manager/options.ts';
export { createWorkspaceManager, type WorkspaceManager } from './manager/workspace-manager.ts';
export type { CreateWorkspaceOptions, SandboxProvider, WorkspaceInfo, WorkspaceLabels } from './provider.ts';
export { openSandboxSession } from './sdk-session/open-sandbox-session.ts';
export type { ChangeToVerify, Verifier } from './verifier.ts';
export type {
  ByteRange,
  Confinement,
  ConfinementReport,
  ExecOptions,
  ExecResult,
  FileStat,
  SpawnOptions,
  Workspace,
  WorkspaceProcess,
} from './workspace.ts';
export type { WorkspaceRun } from './workspace-run.ts';
