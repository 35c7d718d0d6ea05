/** It rises only for a change that an older client would get wrong. */
export const PROTOCOL_VERSION = 1;

export const API_PREFIX = '/api';

/** Carries the token. `Authorization: Bearer` does as well. */
export const TOKEN_HEADER = 'x-kerf-token';

/** The largest request body. */
export const BODY_MAX_BYTES = 1024 * 1024;

/** A quiet event stream carries a comment this often, so that a reader can tell it from a dead one. */
export const HEARTBEAT_MS = 15_000;
