export { asBuffer, readRedacted, redactBytes, settledLength } from '../secrets/redact-bytes.ts';
export { redactValue } from '../secrets/redacting.ts';
export { createRedactor, REDACTED, type Redactor, redactorOf, redactText } from '../secrets/redactor.ts';
