export { untilAborted } from '@kerf/schema/internal';
export { BudgetSpent, checkSpending, checkTask, deadline, REPLY_MAX_CHARS } from './budget.ts';
export { failedResult, interruptedResult } from './failed-result.ts';
export { REPORTED_EVENTS } from './reported-events.ts';
export { editedPaths, type Outcome, runTask, type Task, writingCallOf } from './run-task.ts';
