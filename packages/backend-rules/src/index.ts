export { rulesBackend } from './rules-backend.ts';
