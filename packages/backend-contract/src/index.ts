export type { BackendEvent, Budget, CodingBackend, CodingRequest, CodingResult } from './backend.ts';
export { REPORTED_EVENTS } from './backend.ts';
export { BudgetSpent, checkSpending, checkTask, deadline, REPLY_MAX_CHARS } from './budget.ts';
export {
  type BackendTask,
  editedPaths,
  failedResult,
  interruptedResult,
  runTask,
  type TaskOutcome,
  writingCallOf,
} from './run-task.ts';
