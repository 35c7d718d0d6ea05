export { localSandbox } from './local-sandbox.ts';
export { openLocalWorkspace } from './open-local-workspace.ts';
export type { ConfineOptions, LocalSandboxOptions, LocalWorkspaceOptions } from './options.ts';
export { type WithheldVariable, withheldVariables } from './processes/environment.ts';
