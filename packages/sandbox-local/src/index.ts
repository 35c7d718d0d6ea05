export { openLocalWorkspace } from './open-local-workspace.ts';
export type { LocalWorkspaceOptions } from './options.ts';
