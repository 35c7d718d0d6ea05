export {
  ConfigError,
  KerfError,
  SandboxError,
  ToolDeniedError,
  UndoConflictError,
  ValidationError,
} from './errors.ts';
export type { FileChange } from './file-change.ts';
export { fileChangeSchema } from './file-change.ts';
export {
  describeAlways,
  describeGrant,
  type PermissionAnswer,
  type PermissionRequest,
  permissionAnswerSchema,
  permissionRequestSchema,
  type Rule,
  ruleSchema,
} from './rules.ts';
export { applyEvent, applyEvents, runningTurn } from './session/apply-event.ts';
export {
  type DeltaEvent,
  deltaEventSchema,
  type EventDraft,
  type EventOf,
  LOG_FORMAT_VERSION,
  type SessionEvent,
  sessionEventSchema,
} from './session/events.ts';
export type { Attachment, Delivery, ReplyPart, Todo, ToolResult } from './session/parts.ts';
export { deliverySchema, todoSchema } from './session/parts.ts';
export { type SandboxPolicy, sandboxPolicySchema } from './session/sandbox-policy.ts';
export {
  emptyState,
  type Message,
  messageSchema,
  type SessionInfo,
  type SessionState,
  sessionInfoSchema,
  sessionStateSchema,
  type ToolCall,
  type Turn,
} from './session/state.ts';
export { stands, turnToUndo, undoneFiles } from './session/turns.ts';
export { viewOf } from './session/view-of.ts';
export type { Authorization, Authorize, ProposedCall } from './tools/authorization.ts';
export { type CallContext, callContextOf, withCallContext } from './tools/call-context.ts';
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
export { type FinishedCall, finishedCall } from './tools/finished-call.ts';
export type { Usage } from './usage.ts';
export { addUsage, NO_USAGE } from './usage.ts';
export type { Finding, Verification } from './verification.ts';
export { describeEnding, verificationSchema, whyUntested } from './verification.ts';
