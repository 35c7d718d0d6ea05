import { randomUUID } from 'node:crypto';
import type { ToolCallUpdate } from '@agentclientprotocol/sdk';
import type { CallContext, CallView, ToolResult } from '@kerf/schema';
import { cutText } from '@kerf/schema/utils';

const RESULT_MAX_CHARS = 64 * 1024;

/** A tool call of the agent's own. */
export interface AgentCall {
  /** Kerf's own id for the call, since an agent may reuse its ids. */
  callID: string;
  report: ToolCallUpdate;
  stage: 'pending' | 'started' | 'finished';
  /** The requests that were approved for it, so that carrying them out does not ask again. */
  approved: Map<string, CallContext>;
  refusal?: string;
}

/** An update holds only the fields that changed. */
export function mergeCall(known: AgentCall | undefined, update: ToolCallUpdate): AgentCall {
  const call = known ?? { callID: randomUUID(), report: update, stage: 'pending', approved: new Map() };
  const changed = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
  call.report = { ...call.report, ...Object.fromEntries(changed) };
  return call;
}

export function nameOf({ name, kind }: ToolCallUpdate): string {
  return (name || kind || 'other').replace(/[^\w-]/g, '_').slice(0, 64);
}

export function viewOfReport({ kind, title, locations, content, rawInput }: ToolCallUpdate): CallView {
  const { command } = Object(rawInput);
  // An agent's title already names what the call works on.
  const isCommand = kind === 'execute' && typeof command === 'string';
  return {
    kind: !kind || kind === 'switch_mode' ? 'other' : kind,
    title: isCommand ? 'Run' : title || 'Use a tool',
    subject: isCommand ? command : '',
    locations: locations?.map(({ path, line }) => ({ path, line: line ?? undefined })),
    edits: content?.flatMap((item) =>
      item.type === 'diff'
        ? { path: item.path, oldText: item.oldText ?? undefined, newText: item.newText }
        : [],
    ),
  };
}

export function resultOf({ report, refusal }: AgentCall): ToolResult {
  const failed = report.status === 'failed';
  if (failed && refusal) return { status: 'denied', code: 'tool_denied', text: refusal };
  const texts = (report.content ?? []).flatMap((item) => {
    if (item.type === 'diff') return `Changed ${item.path}.`;
    return item.type === 'content' && item.content.type === 'text' ? item.content.text : [];
  });
  const text =
    texts.join('\n') || (report.rawOutput ? JSON.stringify(report.rawOutput) : (report.title ?? ''));
  return {
    status: failed ? 'error' : 'ok',
    text: cutText(text, RESULT_MAX_CHARS),
    ...(report.kind === 'fetch' && { untrusted: true }),
  };
}
