export type { Agent, Changes, Delta, Health, SessionDetails, SessionSummary, StreamEvent } from './bodies.ts';
export { PROTOCOL_VERSION } from './constants.ts';
export { ERROR_STATUS, type ErrorBody, type ErrorCode } from './errors.ts';
export { openApiDocument } from './open-api.ts';
export { type Route, type RouteInput, type RouteName, type RouteOutput, routes } from './routes.ts';
