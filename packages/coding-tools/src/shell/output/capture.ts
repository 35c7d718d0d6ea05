import { redactorOf } from '@kerf/sandbox/secrets';
import type { WorkspaceCall } from '@kerf/sandbox/tools';
import { excerpt, type Held, marginOf } from './excerpt.ts';
import { emptyLog, logHost } from './log-path.ts';
import { type LogWriter, logWriter, redactingSink } from './log-writer.ts';

const HEAD_BYTES = 8 * 1024;
const TAIL_BYTES = 24 * 1024;
const DISPLAY_EVERY_MS = 100;

export interface Captured {
  text: string;
  truncated: boolean;
  bytes: number;
  log: string | undefined;
}

export interface Capture {
  write(chunk: Buffer): Promise<void> | undefined;
  /** `complete` is false when the command was cut short. */
  finish(complete: boolean): Promise<Captured>;
}

/** Keeps the two ends of a stream, shows it as it comes, and writes all of it to a log. */
export function capture(call: WorkspaceCall, path: string): Capture {
  const redactor = redactorOf(call.workspace);
  const margin = marginOf(redactor);
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let [bytes, tailOffset, displayed] = [0, 0, 0];
  let log: LogWriter | undefined;
  let timer: NodeJS.Timeout | undefined;

  const heldTail = (): Held => ({ bytes: Buffer.concat(tail), offset: tailOffset });

  function display(complete = false): void {
    clearTimeout(timer);
    timer = undefined;
    const start = Math.max(displayed, bytes - TAIL_BYTES);
    const { text, end } = excerpt(redactor, heldTail(), { start, end: bytes, complete });
    displayed = end;
    if (text) call.context.onOutput?.(text);
  }

  function text(complete: boolean, logged: string | undefined): string {
    const first = { bytes: Buffer.concat(head), offset: 0 };
    if (bytes <= HEAD_BYTES + TAIL_BYTES)
      return excerpt(redactor, first, { start: 0, end: bytes, complete }).text;
    const start = excerpt(redactor, first, { start: 0, end: HEAD_BYTES, complete });
    const end = excerpt(redactor, heldTail(), { start: bytes - TAIL_BYTES, end: bytes, complete });
    const where = logged ? `All of it is in ${logged}` : 'Its log could not be written';
    return `${start.text}\n[${bytes - HEAD_BYTES - TAIL_BYTES} bytes left out. ${where}]\n${end.text}`;
  }

  function keep(chunk: Buffer): Promise<void> | undefined {
    if (bytes < HEAD_BYTES + TAIL_BYTES + margin) head.push(chunk);
    tail.push(chunk);
    bytes += chunk.length;
    while (bytes - tailOffset - (tail[0]?.length ?? 0) >= TAIL_BYTES + margin) {
      tailOffset += tail.shift()?.length ?? 0;
    }
    if (call.context.onOutput) timer ??= setTimeout(display, DISPLAY_EVERY_MS);
    log ??= logWriter(logHost(call), path);
    return log.write(chunk);
  }

  const input = redactingSink(call, keep);
  return {
    write: input.write,
    async finish(complete) {
      input.flush();
      if (!log)
        return { text: '', truncated: false, bytes, log: await emptyLog(call).catch(() => undefined) };
      if (call.context.onOutput) display(complete);
      const logged = (await log.close()) ? path : undefined;
      return { text: text(complete, logged), truncated: bytes > HEAD_BYTES + TAIL_BYTES, bytes, log: logged };
    },
  };
}
