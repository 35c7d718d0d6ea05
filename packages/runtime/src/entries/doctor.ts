export { type Check, checkSetup } from '../doctor/checks.ts';
