import { randomUUID } from 'node:crypto';
import { finished } from 'node:stream/promises';
import { createGuard } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { streamRedactor } from '@kerf/sandbox/secrets';
import { cutText, messageOf } from '@kerf/schema/text';
import type { EventLog } from '../log/event-log.ts';

/** Of longer output, the model gets this much of the start and as much of the end. */
const KEPT_CHARS = 8000;
/** How long output may go on arriving after the shell has exited, from something that it left running. */
const DRAIN_MS = 200;

/**
 * Its errors join its output, and so keep their order. The project's own programs are not put on PATH, as they are
 * for the model: a confined command could have left one there for this to run unconfined.
 */
const SCRIPT = 'exec 2>&1; exec "$(command -v bash || echo sh)" -c "$1"';

/** Runs a command of the person's own, and logs its output for the model. */
export async function runShell(
  log: EventLog,
  workspace: Workspace,
  command: string,
  signal: AbortSignal,
): Promise<{ exitCode?: number; output: string }> {
  const callID = randomUUID();
  const kept = { head: '', tail: '', chars: 0 };
  let exitCode: number | undefined;
  function take(text: string): void {
    const head = kept.tail === '' ? cutText(text, KEPT_CHARS - kept.head.length) : '';
    kept.head += head;
    kept.tail = (kept.tail + text.slice(head.length)).slice(-KEPT_CHARS);
    kept.chars += text.length;
    log.emit({ type: 'output.delta', callID, text });
  }

  log.append({ type: 'shell.started', callID, command });
  try {
    const redact = await outputFilter(log, workspace);
    const child = await workspace.spawn(['sh', '-c', SCRIPT, 'sh', command], { signal });
    const decoder = new TextDecoder();
    child.stdin.end();
    child.stderr.resume();
    child.stdout.on('data', (chunk: Buffer) => take(decoder.decode(redact(chunk), { stream: true })));
    const code = await child.exited;
    await finished(child.stdout, { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
    child.stdout.removeAllListeners('data').resume();
    take(decoder.decode(redact()));
    if (!signal.aborted) exitCode = code;
  } catch (error) {
    if (!signal.aborted) take(messageOf(error));
  }
  const missing = kept.chars - kept.head.length - kept.tail.length;
  const gap = missing > 0 ? `\n[… ${missing} characters left out …]\n` : '';
  const output = (kept.head + gap + kept.tail).toWellFormed();
  log.append({ type: 'shell.finished', callID, output, exitCode });
  return { exitCode, output };
}

/** Keeps the session's keys and the values of guarded files from the model. With no chunk, it gives what it held back. */
async function outputFilter(
  log: EventLog,
  { root, hostRoot }: Workspace,
): Promise<(chunk?: Uint8Array) => Uint8Array> {
  const values = await createGuard({ root, hostRoot }).secretValues();
  const unchanged = (chunk: Uint8Array = new Uint8Array()): Uint8Array => chunk;
  const keys = log.redactStream?.() ?? unchanged;
  if (values.length === 0) return keys;
  const guarded = streamRedactor(values);
  return (chunk) => (chunk ? guarded(keys(chunk)) : Buffer.concat([guarded(keys()), guarded()]));
}
