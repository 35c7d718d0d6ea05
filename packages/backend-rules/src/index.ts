export { rulesBackend } from './rules-backend.ts';
export type { RulesBackendOptions } from './work/job.ts';
