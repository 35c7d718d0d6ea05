export { checkSetup, type SetupCheck } from '../doctor/checks.ts';
