export { listSandboxes, pruneSandboxes, type SandboxInfo } from '../workspaces/leftovers.ts';
