export type { BackendEvent, Budget, CodingBackend, CodingRequest, CodingResult } from './backend.ts';
export { BudgetSpent, checkSpending, checkTask, deadline, REPLY_MAX_CHARS } from './budget.ts';
export { failedResult, interruptedResult } from './failed-result.ts';
export { REPORTED_EVENTS } from './reported-events.ts';
export { editedPaths, type Outcome, runTask, type Task, writingCallOf } from './run-task.ts';
