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
} from '../secrets/redactor.ts';
