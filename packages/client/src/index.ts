export { type ClientOptions, RequestError } from './connection.ts';
export { type Client, createClient } from './create-client.ts';
export type { EventsOptions } from './follow-events.ts';
