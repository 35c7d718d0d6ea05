import {
  appendFileSync,
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import {
  KerfError,
  LOG_FORMAT_VERSION,
  type SessionEvent,
  sessionEventSchema,
  ValidationError,
} from '@kerf/schema';
import { describeIssues, parseJson } from '@kerf/schema/parse';

const NEWLINE = 0x0a;
/** Compiling a schema pays only in a long log. */
const COMPILE_AFTER = 100;
const SCHEMAS = new Map(sessionEventSchema.options.map((schema) => [schema.shape.type.value, schema]));

export interface LogFile {
  readonly size: number;
  append(event: SessionEvent): void;
  close(): void;
}

/** The bytes of a file from `start` to its end. */
export function readFrom(file: string, start: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - start));
    return bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
  } finally {
    closeSync(descriptor);
  }
}

/** Opens a log for appending. `bytes` is its content, and anything past `validBytes` is moved to a side file. */
export function openLogFile(file: string, bytes: Buffer, validBytes: number): LogFile {
  if (validBytes < bytes.length) {
    writeFileSync(`${file}.tail-${Date.now()}`, bytes.subarray(validBytes), { mode: 0o600 });
  }
  const descriptor = openSync(file, 'a', 0o600);
  let size = validBytes;
  // A cut can fall between a whole record and its line end.
  let separator = size > 0 && bytes[size - 1] !== 0x0a ? '\n' : '';
  if (validBytes < bytes.length) ftruncateSync(descriptor, size);

  return {
    get size() {
      return size;
    },
    append(event) {
      const record = Buffer.from(separator + formatRecord(event));
      try {
        appendFileSync(descriptor, record);
        // A plain write survives a killed process. Only a power cut needs fsync, which is too slow to do for each
        // event.
        if (event.type === 'turn.finished') fdatasyncSync(descriptor);
      } catch (error) {
        ftruncateSync(descriptor, size);
        throw error;
      }
      size += record.length;
      separator = '';
    },
    close: () => closeSync(descriptor),
  };
}

export interface ParsedLog {
  events: SessionEvent[];
  /** The offset at which the complete events end. What follows is a truncated record. */
  validBytes: number;
}

/** Reads the bytes of an `events.jsonl` that follow event `after`. Only its last record may be broken. */
export function parseLog(bytes: Buffer, file: string, after = 0): ParsedLog {
  const events: SessionEvent[] = [];
  const decoder = new TextDecoder();
  let start = 0;
  for (let line = after + 1; start < bytes.length; line++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(start, end));
    const record = parseJson<SessionEvent>(text);
    if (typeof record === 'object' && record !== null) {
      checkVersion(record, file);
      const fault = faultOf(record, after + events.length + 1);
      if (fault) throw damaged(file, line, fault);
      events.push(record);
    } else if (text.trim() !== '') {
      if (end === bytes.length) break;
      throw damaged(file, line, 'it is not a JSON object');
    }
    start = end;
  }
  return { events, validBytes: start };
}

/**
 * Serialises an event. It is validated first, since parts come from third-party code and one bad line would lose the
 * session.
 */
function formatRecord(event: SessionEvent): string {
  const text = JSON.stringify(event);
  const fault = faultOf(JSON.parse(text), event.seq);
  if (fault) throw new ValidationError(`A malformed ${event.type} event was not logged: ${fault}.`);
  return `${text}\n`;
}

/** Any event may raise the version: a later release can only append to a log that this one began. */
function checkVersion(record: object, file: string): void {
  if (!('version' in record) || !(Number(record.version) > LOG_FORMAT_VERSION)) return;
  const versions = `format version ${record.version}, and this Kerf reads up to ${LOG_FORMAT_VERSION}`;
  throw new KerfError('session_format', `${file} is from a newer Kerf: it has ${versions}. Update Kerf.`);
}

function faultOf(record: SessionEvent, seq: number): string | undefined {
  if (record.seq !== seq) return `event ${seq} should come here`;
  if (seq === 1 && record.type !== 'session.created') return 'the first event must be session.created';
  // An event type from a later release has no schema here, and is skipped.
  const error = SCHEMAS.get(record.type)?.safeParse(record, { jitless: seq < COMPILE_AFTER }).error;
  return error && describeIssues(error);
}

function damaged(file: string, line: number, fault: string): KerfError {
  return new KerfError(
    'session_format',
    `${file} is damaged at line ${line}: ${fault}. It was left as it is.`,
  );
}
