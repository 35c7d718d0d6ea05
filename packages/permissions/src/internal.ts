export { AGENTS } from './agents.ts';
export { fileApprovals } from './approvals.ts';
export { scopeMatcher } from './scope.ts';
