export { checkSetup, type SetupCheck } from '../doctor/checks.ts';
export { type ExtensionReport, listExtensions } from '../doctor/extensions.ts';
