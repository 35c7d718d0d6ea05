export { languageServers, typeCheck } from './language-servers.ts';
export { type LanguageServersOptions, type ServerSettings, serversSchema } from './options.ts';
export { type ServerStatus, serverStatuses } from './start/find-server.ts';
export type * from './types.ts';
