import { KerfError, SandboxError } from '@kerf/schema';
import { messageOf, spliceText } from '@kerf/schema/text';
import type { Workspace, WorkspaceRun } from '../workspace.ts';

/** What stands in the place of a secret. */
export const REDACTED = '[redacted]';

/** Where a run, and each of its workspaces, keeps its `Redactor`. Registered, so that every copy of this package agrees. */
export const REDACTOR: unique symbol = Symbol.for('kerf.redactor');
const MARK = Buffer.from(REDACTED);

export interface Span {
  start: number;
  end: number;
}

/** Finds secrets, and never gives them out. */
export interface Redactor {
  /** The most bytes that one secret takes. */
  readonly reach: number;
  /** A few characters of each secret: enough to narrow a search, and too few to give it away. */
  readonly fragments: readonly string[];
  /** Bytes that are in no secret, of those that end a word. */
  readonly separators: readonly number[];
  /** Where secrets lie in text, or in bytes, in order. Those that overlap count as one. */
  find(content: string | Buffer): Span[];
}

/** Makes a redactor that finds these exact strings. */
export function createRedactor(secrets: readonly string[]): Redactor {
  // With a NUL between its characters, a secret is found in UTF-16 of either byte order.
  const forms = [...new Set(secrets)].flatMap((secret) => [secret, [...secret].join('\0')]);
  return {
    reach: Math.max(0, ...forms.map((form) => Buffer.byteLength(form))),
    fragments: [...new Set(secrets.map((secret) => [...secret].slice(-3).join('')))],
    separators: [...Buffer.from(' \n')].filter((byte) => !Buffer.from(secrets.join('')).includes(byte)),
    find(content) {
      const found: Span[] = [];
      for (const form of forms) {
        const length = typeof content === 'string' ? form.length : Buffer.byteLength(form);
        for (let start = content.indexOf(form); start >= 0; start = content.indexOf(form, start + 1)) {
          found.push({ start, end: start + length });
        }
      }
      return mergeOverlaps(found);
    },
  };
}

function mergeOverlaps(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

/** The redactor of a workspace or run, or `undefined` if it has no secrets. */
export function redactorOf(source: Workspace | WorkspaceRun): Redactor | undefined {
  return (source as { [REDACTOR]?: Redactor })[REDACTOR];
}

/** Replaces each secret in the text. Call it before cutting text, since part of a secret is not found. */
export function redactText(redactor: Redactor | undefined, text: string): string {
  const marks = redactor?.find(text).map((span) => ({ ...span, text: REDACTED }));
  return marks ? spliceText(text, marks) : text;
}

/** Runs `work`, and redacts every string of its result, or its error, of the secrets known by then. */
export async function redacting<Result>(
  source: Workspace | WorkspaceRun,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    const result = await work();
    const redactor = redactorOf(source);
    return redactor ? (redactValue(redactor, result) as Result) : result;
  } catch (error) {
    throw redactError(redactorOf(source), error);
  }
}

/** A copy of a value with every string in it redacted. */
export function redactValue(redactor: Redactor, value: unknown): unknown {
  if (typeof value === 'string') return redactText(redactor, value);
  if (Array.isArray(value)) return value.map((item) => redactValue(redactor, item));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redactValue(redactor, item)]));
}

/** A new error, since the old one's stack and cause may hold the secret too. */
export function redactError(redactor: Redactor | undefined, error: unknown): unknown {
  if (!redactor) return error;
  const message = redactText(redactor, messageOf(error));
  if (!(error instanceof KerfError)) return message === messageOf(error) ? error : new SandboxError(message);
  return Object.assign(new KerfError(error.code, message), { name: error.name });
}

/** A `Buffer` that shares the memory of `bytes`. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/**
 * Redacts the part of `bytes` in `window`, and looks at the rest only to find secrets that cross its edges.
 * A mark goes to the window in which its secret starts, so windows laid end to end read as the whole does.
 */
export function redactBytes(
  redactor: Redactor | undefined,
  bytes: Uint8Array,
  window: Span = { start: 0, end: bytes.length },
): Buffer {
  const buffer = asBuffer(bytes);
  if (!redactor) return buffer.subarray(window.start, window.end);
  const pieces: Buffer[] = [];
  let position = window.start;
  for (const { start, end } of redactor.find(buffer)) {
    if (end <= window.start || start >= window.end) continue;
    if (start >= window.start) pieces.push(buffer.subarray(position, start), MARK);
    position = end;
  }
  return Buffer.concat([...pieces, buffer.subarray(position, window.end)]);
}

/**
 * How much of a stream that is still growing may be shown: all but a last word, which may yet become a
 * secret. Holding back only what starts like one would let a caller guess it a character at a time.
 */
export function settledLength(redactor: Redactor | undefined, bytes: Uint8Array): number {
  const least = Math.max(0, bytes.length - (redactor?.reach ?? 0));
  let length = bytes.length;
  while (length > least && !redactor?.separators.includes(bytes[length - 1] ?? 0)) length--;
  return length;
}

/**
 * Makes a filter for one stream. It gives each chunk with the secrets replaced, less any end that may start one.
 * Called with no chunk, it gives what it held back.
 */
export function streamRedactor(secrets: readonly string[]): (chunk?: Uint8Array) => Uint8Array {
  const redactor = createRedactor(secrets);
  // With a NUL between its characters, a secret is also found in UTF-16.
  const forms = secrets
    .flatMap((secret) => [secret, [...secret].join('\0')])
    .map((form) => Buffer.from(form).toString('latin1'));
  let rest: Uint8Array = new Uint8Array();
  return (chunk) => {
    const bytes = redactBytes(redactor, chunk ? Buffer.concat([rest, chunk]) : rest);
    const end = chunk ? bytes.subarray(-redactor.reach).toString('latin1') : '';
    const cut = bytes.length - end.length + Math.min(...forms.map((form) => startOfPartial(end, form)));
    rest = bytes.subarray(cut);
    return bytes.subarray(0, cut);
  };
}

/** Where the longest end of `text` that could grow into `secret` starts. */
export function startOfPartial(text: string, secret: string): number {
  let start = Math.max(0, text.length - secret.length);
  while (!secret.startsWith(text.slice(start))) start += 1;
  return start;
}
