export type { BackendUnderTest } from './suite/backend-suite.ts';
export { type BackendCase, backendSuite } from './suite/backend-suite.ts';
