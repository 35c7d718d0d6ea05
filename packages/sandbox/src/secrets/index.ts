export { asBuffer, readRedacted, redactBytes, settledLength } from './redact-bytes.ts';
export { redactValue } from './redacting.ts';
export { createRedactor, REDACTED, type Redactor, redactorOf, redactText } from './redactor.ts';
