export {
  ConfigError,
  KerfError,
  SandboxError,
  ToolDeniedError,
  UndoConflictError,
  ValidationError,
} from './errors.ts';
export type { FileChange } from './file-change.ts';
export { type PermissionAnswer, type PermissionRequest, type Rule, ruleSchema } from './rules.ts';
export { applyEvent, applyEvents } from './session/apply-event.ts';
export { type DeltaEvent, type SessionEvent, sessionEventSchema } from './session/events.ts';
export type { Delivery, ReplyPart, Todo, ToolResult } from './session/parts.ts';
export {
  emptyState,
  type Message,
  type SessionInfo,
  type SessionState,
  type ToolCall,
  type Turn,
} from './session/state.ts';
export type { Authorization, Authorize, ProposedCall } from './tools/authorization.ts';
export { type CallContext, callContextOf, withCallContext } from './tools/call-context.ts';
export {
  type AccessRequest,
  type CallDescription,
  type CallPreview,
  type DescribesCalls,
  describeCall,
} from './tools/describe-call.ts';
export { type ToolTraits, traitsMetadata, traitsOf } from './tools/traits.ts';
export type { Usage } from './usage.ts';
export type { Finding, Verification } from './verification.ts';
