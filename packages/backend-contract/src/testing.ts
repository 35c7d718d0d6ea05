export { type BackendCase, backendSuite } from './suite/backend-suite.ts';
export type { BackendUnderTest } from './suite/checks.ts';
