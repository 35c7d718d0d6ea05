export { AGENTS } from './agents.ts';
export { scopeMatcher } from './scope.ts';
