export { API_PREFIX, BODY_MAX_BYTES, HEARTBEAT_MS, TOKEN_HEADER } from './constants.ts';
export { createCursor } from './cursor.ts';
export { joinDeltas, lengthSoFar } from './deltas.ts';
export { errorBodySchema } from './errors.ts';
export { routePath } from './routes.ts';
