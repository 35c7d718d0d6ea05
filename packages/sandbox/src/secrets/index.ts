export { asBuffer, readRedacted, redactBytes, settledLength } from './redact-bytes.ts';
export { REDACTED, type Redactor, redactorOf, redactText, type Span } from './redactor.ts';
