export { shellTools } from './shell-tools.ts';
