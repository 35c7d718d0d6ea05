import { redactorOf } from '@kerf/sandbox/secrets';
import {
  defineTool,
  type WorkspaceCall,
  type WorkspaceSource,
  type WorkspaceTool,
} from '@kerf/sandbox/tools';
import { ValidationError } from '@kerf/schema';
import { z } from 'zod';
import { findJob, type Job } from './jobs.ts';
import { excerpt, marginOf } from './output/excerpt.ts';
import type { BashKillResult, BashOutputResult } from './results.ts';

const PAGE_BYTES = 32 * 1024;

export interface BashKillInput {
  job: string;
}

export interface BashOutputInput extends BashKillInput {
  offset?: number;
}

const job = z.string().max(100);

export function bashOutputTool(source: WorkspaceSource): WorkspaceTool<BashOutputInput, BashOutputResult> {
  return defineTool<BashOutputInput, BashOutputResult>(source, {
    name: 'bash_output',
    description: "A background job's status, and its output from a byte offset.",
    input: z.object({ job, offset: z.int().min(0).optional() }),
    traits: { readOnly: true },
    describe: () => ({ requests: [] }),
    show: () => ({ kind: 'execute', title: 'Check job' }),
    run: async (input, call) => readPage(call, await findJob(call, input.job), input.offset ?? 0),
    render(result) {
      const capped = result.outputCapped ? ' It printed too much.' : '';
      const more =
        result.truncated || result.status === 'running' ? ` Read on from offset ${result.nextOffset}.` : '';
      const note = result.confinement ? `\n[${result.confinement}]` : '';
      return `${result.output}\n[${describeStatus(result)}${capped}${more}]${note}`.trimStart();
    },
  });
}

export function bashKillTool(source: WorkspaceSource): WorkspaceTool<BashKillInput, BashKillResult> {
  return defineTool<BashKillInput, BashKillResult>(source, {
    name: 'bash_kill',
    description: 'End a background job and all that it started.',
    input: z.object({ job }),
    describe: () => ({ requests: [] }),
    show: () => ({ kind: 'execute', title: 'End job' }),
    async run(input, call) {
      const found = await findJob(call, input.job);
      await found.kill?.();
      return statusOf(found);
    },
    render: describeStatus,
  });
}

async function readPage({ workspace }: WorkspaceCall, found: Job, offset: number): Promise<BashOutputResult> {
  // The status is taken first, so that a job that has ended is never shown with only part of its output.
  const status = statusOf(found);
  const outputCapped = found.outputCapped ?? false;
  const size = (await workspace.stat(found.log))?.size ?? 0;
  if (offset > size)
    throw new ValidationError(`The job has printed ${size} bytes. Use an offset up to that.`);

  const redactor = redactorOf(workspace);
  const from = Math.max(0, offset - marginOf(redactor));
  const length = Math.min(size, offset + PAGE_BYTES + marginOf(redactor)) - from;
  const bytes =
    length > 0 ? await workspace.readBytes(found.log, { offset: from, length }) : new Uint8Array();
  const complete = status.status !== 'running' && !outputCapped;
  const { text, end } = excerpt(
    redactor,
    { bytes, offset: from },
    { start: offset, end: offset + PAGE_BYTES, complete },
  );
  const truncated = offset + PAGE_BYTES < size;
  const confinement = found.explain?.(status.exitCode, text);
  return {
    ...status,
    output: text,
    offset,
    nextOffset: end,
    size,
    truncated,
    outputCapped,
    ...(confinement && { confinement }),
  };
}

function statusOf({ id, status, exitCode }: Job): BashKillResult {
  return { job: id, status, ...(exitCode !== undefined && { exitCode }) };
}

function describeStatus({ job, status, exitCode }: BashKillResult): string {
  if (status === 'exited') return `${job} exited with code ${exitCode}.`;
  if (status === 'lost')
    return `${job} was lost with the process that ran it. Start it again if you need it.`;
  return status === 'killed' ? `${job} was killed.` : `${job} is running.`;
}
