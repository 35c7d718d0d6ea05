export { type Approval, type ApprovalStore, fileApprovals } from './approvals.ts';
export { createGuard, type Guard } from './guard.ts';
export type { BeforeToolExecution, PermissionOptions } from './options.ts';
export { scopeMatcher } from './scope.ts';
