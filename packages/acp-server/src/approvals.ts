import type { PermissionOption } from '@agentclientprotocol/sdk';
import {
  describeAlways,
  type PermissionAnswer,
  type PermissionRequest,
  type SessionState,
} from '@kerf/schema';
import { messageOf, printable } from '@kerf/schema/text';
import type { Editor } from './editor.ts';
import { diffContent, literal, toolCallOf } from './tool-calls.ts';
import { findCall } from './updates.ts';

/** Puts a request to the person in the editor. Anything but a clear yes is a no. */
export async function askEditor(
  { context, sessionId, pathOf }: Editor,
  state: SessionState,
  request: PermissionRequest,
  cancellationSignal: AbortSignal,
): Promise<PermissionAnswer> {
  const { id, callID, reason, preview } = request;
  const call = findCall(state, callID);
  // A subagent's call, an attachment or a host has no call that the editor knows.
  const shown = call ? toolCallOf(call, pathOf) : { toolCallId: id, title: printable(reason) };
  const content = [
    literal(printable([reason, preview?.command].filter(Boolean).join('\n\n'))),
    ...diffContent(preview?.diff ?? '', pathOf),
  ];
  const options: PermissionOption[] = [
    { optionId: 'once', kind: 'allow_once', name: 'Allow' },
    { optionId: 'always', kind: 'allow_always', name: printable(describeAlways(request)) },
    { optionId: 'reject', kind: 'reject_once', name: 'Reject' },
  ];
  try {
    const { outcome } = await context.request(
      'session/request_permission',
      { sessionId, toolCall: { ...shown, content }, options },
      { cancellationSignal },
    );
    const chosen = outcome.outcome === 'selected' ? outcome.optionId : undefined;
    const reply = chosen === 'once' || chosen === 'always' ? chosen : 'reject';
    if (!call) {
      const status = reply === 'reject' ? 'failed' : 'completed';
      await context.notify('session/update', {
        sessionId,
        update: { sessionUpdate: 'tool_call_update', toolCallId: id, status },
      });
    }
    return { reply };
  } catch (error) {
    return { reply: 'reject', feedback: `The editor could not ask: ${messageOf(error)}` };
  }
}
