export { localSandbox } from './local-sandbox.ts';
export { openLocalWorkspace } from './open-local-workspace.ts';
export type { LocalSandboxOptions, LocalWorkspaceOptions } from './options.ts';
