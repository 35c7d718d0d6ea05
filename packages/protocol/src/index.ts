export type { Agent, Changes, Delta, Health, SessionDetails, SessionSummary, StreamEvent } from './bodies.ts';
export { BODY_MAX_BYTES, PROTOCOL_VERSION, TOKEN_HEADER } from './constants.ts';
export { ERROR_STATUS, type ErrorBody, type ErrorCode } from './errors.ts';
export { openApiDocument } from './open-api.ts';
export { type Route, type RouteInput, type RouteName, type RouteOutput, routes } from './routes.ts';
