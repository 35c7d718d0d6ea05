export { type BackendCase, type BackendUnderTest, backendSuite } from './suite/backend-suite.ts';
