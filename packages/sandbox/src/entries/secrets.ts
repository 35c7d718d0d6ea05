export {
  asBuffer,
  readRedacted,
  redactBytes,
  settledLength,
  startOfPartial,
  streamRedactor,
} from '../secrets/redact-bytes.ts';
export {
  createRedactor,
  REDACTED,
  type Redactor,
  redactorOf,
  redactText,
  redactValue,
} from '../secrets/redactor.ts';
