export { type ConfinementProblem, probeConfinement } from './confine/probe.ts';
export { localSandbox } from './local-sandbox.ts';
export { openLocalWorkspace } from './open-local-workspace.ts';
export type { ConfineOptions, HostRequest, LocalSandboxOptions, LocalWorkspaceOptions } from './options.ts';
export { type WithheldVariable, withheldVariables } from './processes/environment.ts';
