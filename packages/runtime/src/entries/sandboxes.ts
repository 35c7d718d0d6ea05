export { grantLimits, listGrants, revokeGrants, type StoredGrant } from '../settings/grants.ts';
export { listSandboxes, pruneSandboxes, type SandboxInfo } from '../workspaces/leftovers.ts';
export { whyNotConfined } from '../workspaces/open-workspace.ts';
