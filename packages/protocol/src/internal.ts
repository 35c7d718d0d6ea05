export { API_PREFIX, HEARTBEAT_MS } from './constants.ts';
export { createCursor } from './cursor.ts';
export { joinDeltas, lengthSoFar } from './deltas.ts';
export { errorBodySchema } from './errors.ts';
export { routePath } from './routes.ts';
