export { checkSetup } from '../doctor/checks.ts';
export { type ExtensionReport, listExtensions } from '../doctor/extensions.ts';
export type { SetupCheck } from '../doctor/setup-check.ts';
