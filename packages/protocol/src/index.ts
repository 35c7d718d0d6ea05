export type { Agent, Changes, Delta, Health, SessionDetails, SessionSummary, StreamEvent } from './bodies.ts';
export { API_PREFIX, BODY_MAX_BYTES, HEARTBEAT_MS, PROTOCOL_VERSION, TOKEN_HEADER } from './constants.ts';
export { ERROR_STATUS, type ErrorBody, type ErrorCode, errorBodySchema } from './errors.ts';
export { openApiDocument } from './open-api.ts';
export {
  type Route,
  type RouteInput,
  type RouteName,
  type RouteOutput,
  routePath,
  routes,
} from './routes.ts';
export { createCursor, joinDeltas, lengthSoFar } from './stream.ts';
