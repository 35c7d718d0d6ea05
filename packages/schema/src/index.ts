export {
  ConfigError,
  KerfError,
  SandboxError,
  ToolDeniedError,
  UndoConflictError,
  ValidationError,
} from './errors.ts';
export * from './hooks.ts';
export * from './rules.ts';
export { applyEvent, applyEvents, runningTurn } from './session/apply-event.ts';
export * from './session/commands.ts';
export * from './session/events.ts';
export type {
  Attachment,
  Delivery,
  FileChange,
  Job,
  Plan,
  ReplyPart,
  Todo,
  ToolResult,
} from './session/parts.ts';
export { deliverySchema, fileChangeSchema, isOpenTodo, todoSchema } from './session/parts.ts';
export { type SandboxPolicy, sandboxPolicySchema } from './session/sandbox-policy.ts';
export * from './session/state.ts';
export { viewOf } from './session/view-of.ts';
export type { Authorization, Authorize, ProposedCall } from './tools/authorization.ts';
export {
  type BackgroundJob,
  type CallContext,
  callContextOf,
  type FinishedCall,
  finishedCall,
  withCallContext,
} from './tools/call-context.ts';
export { type CallView, type ShowsCalls, showCall, showResult } from './tools/call-view.ts';
export {
  type AccessRequest,
  type CallDescription,
  type CallPreview,
  type DescribesCalls,
  describeCall,
  type ToolTraits,
  traitsMetadata,
  traitsOf,
} from './tools/describe-call.ts';
export { addUsage, NO_USAGE, type Usage } from './usage.ts';
export type { EvidenceLine, Finding, Verification } from './verification.ts';
export {
  describeCheck,
  describeEnding,
  describeEvidence,
  isCheckTurn,
  verificationSchema,
  whyUntested,
} from './verification.ts';
