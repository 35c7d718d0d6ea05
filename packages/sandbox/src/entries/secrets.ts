export {
  asBuffer,
  createRedactor,
  REDACTED,
  type Redactor,
  redactBytes,
  redactorOf,
  redactText,
  redactValue,
  settledLength,
  startOfPartial,
  streamRedactor,
} from '../secrets/redactor.ts';
