export type { RulesBackendOptions } from './options.ts';
export { rulesBackend } from './rules-backend.ts';
