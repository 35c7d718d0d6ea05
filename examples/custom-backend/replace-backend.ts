import { posix } from 'node:path';
import type { CodingBackend, CodingRequest, CodingResult } from '@kerf/backend-contract';
import { createTwoFilesPatch } from 'diff';

const TASK = /^replace (\S+) with (\S+) in (.+)$/;

/** Carries out "replace OLD with NEW in FILE", in one step and with no model. */
export function replaceBackend(): CodingBackend {
  return {
    async code(request) {
      const { timeoutMs } = request.budget ?? {};
      const late = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
      const signal = AbortSignal.any([request.signal ?? [], late ?? []].flat());
      try {
        return await replace(request, signal);
      } catch (error) {
        request.signal?.throwIfAborted();
        if (late?.aborted) return stuck('The time budget is spent.');
        throw error;
      }
    },
  };
}

async function replace(
  { workspace, task, onEvent, authorize }: CodingRequest,
  signal: AbortSignal,
): Promise<CodingResult> {
  signal.throwIfAborted();
  const [, from = '', to = '', named] = TASK.exec(task.trim()) ?? [];
  if (!named) return stuck('I only know "replace OLD with NEW in FILE".');
  const real = await workspace.realpath(named);
  if (!real?.startsWith(`${workspace.root}/`)) return stuck(`There is no file ${named} in the project.`);
  const path = posix.relative(workspace.root, real);

  // A call is announced, authorized and started, and always gets one result.
  const call = { callID: crypto.randomUUID(), tool: 'replace', input: { path, from, to } };
  const { callID } = call;
  const finish = (status: 'ok' | 'denied' | 'error', text: string): void =>
    onEvent?.({ type: 'tool.finished', callID, result: { status, text } });
  onEvent?.({
    type: 'step.finished',
    messageID: crypto.randomUUID(),
    parts: [{ type: 'tool-call', ...call }],
  });
  try {
    const traits = { readOnly: false, untrusted: false, outbound: false };
    const decision = await authorize?.({
      ...call,
      traits,
      requests: [{ action: 'edit', resource: path }],
      signal,
    });
    if (decision?.allowed === false) {
      finish('denied', decision.reason);
      return stuck(decision.reason);
    }
    const before = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      await workspace.readBytes(path),
    );
    const after = before.split(from).join(to);
    signal.throwIfAborted();
    onEvent?.({ type: 'tool.started', callID });
    await workspace.writeFile(path, after);
    const summary = after === before ? `${path} has no ${from}.` : `Replaced ${from} with ${to} in ${path}.`;
    finish('ok', summary);
    return after === before
      ? stuck(summary)
      : { status: 'done', summary, diff: createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after) };
  } catch (error) {
    finish('error', String(error));
    throw error;
  }
}

function stuck(summary: string): CodingResult {
  return { status: 'stuck', summary, diff: '' };
}
