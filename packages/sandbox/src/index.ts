export type {
  InstructionDiagnostic,
  InstructionSource,
  RepositoryInstructions,
} from './files/instructions/sources.ts';
export type { CreateWorkspaceOptions, SandboxProvider, WorkspaceInfo, WorkspaceLabels } from './provider.ts';
export type { ChangeToVerify, Verifier } from './verifier.ts';
export type {
  ByteRange,
  ExecOptions,
  ExecResult,
  FileStat,
  SpawnOptions,
  Workspace,
  WorkspaceProcess,
} from './workspace.ts';
export type { WorkspaceRun } from './workspace-run.ts';
