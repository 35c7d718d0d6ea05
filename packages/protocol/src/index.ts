export type { Agent, Changes, Delta, Health, SessionDetails, SessionSummary, StreamEvent } from './bodies.ts';
export { ERROR_STATUS, type ErrorBody, type ErrorCode, errorBodySchema } from './bodies.ts';
export { openApiDocument } from './open-api.ts';
export * from './routes.ts';
export { createCursor, joinDeltas, lengthSoFar } from './stream.ts';
