import type { Session } from '@kerf/agent';
import type { DeltaEvent, EventOf, ReplyPart, SessionEvent, Usage } from '@kerf/schema';
import { type Attributes, type Span, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { Tracing } from './exporter.ts';

type Call = Extract<ReplyPart, { type: 'tool-call' }>;

/** These come while a step or a check is under way, and so mark the start of neither. */
const IN_PASSING = new Set<SessionEvent['type']>([
  'notice',
  'step.retrying',
  'input.received',
  'session.updated',
  'permission.asked',
  'permission.replied',
  'changes.started',
]);

/** A listener that turns a session's events into spans, named as OpenTelemetry's conventions for generative AI name them. */
export function spanWriter(
  { tracer, parent, withContent }: Tracing,
  session: Session,
): (event: SessionEvent | DeltaEvent) => void {
  let turn: Span | undefined;
  /** When the step or the check that is under way began. */
  let since = 0;
  const calls = new Map<string, { call: Call; startTime: number; hasStarted?: boolean }>();
  const content = (attributes: () => Attributes): Attributes => (withContent ? attributes() : {});

  function child(name: string, startTime: number, attributes: Attributes, kind = SpanKind.INTERNAL): Span {
    return tracer.startSpan(
      name,
      { startTime, attributes, kind },
      turn ? trace.setSpan(parent, turn) : parent,
    );
  }

  function startTurn({ time, turnID }: EventOf<'turn.started'>): Span {
    const { id, agent, parentID } = session.state.info;
    return child(`invoke_agent ${agent}`, time, {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.agent.name': agent,
      'gen_ai.conversation.id': id,
      'kerf.parent_session.id': parentID,
      'kerf.turn.id': turnID,
    });
  }

  function endTurn(span: Span, { time, turnID, status, summary, files }: EventOf<'turn.finished'>): void {
    const { turns, messages } = session.state;
    const { usage, steps } = turns.findLast(({ id }) => id === turnID) ?? {};
    const inputs = messages.flatMap((each) =>
      each.role === 'user' && each.turnID === turnID ? each.text : [],
    );
    span.setAttributes({
      ...usageAttributes(usage),
      'kerf.turn.status': status,
      'kerf.turn.steps': steps,
      'kerf.turn.files_changed': files.length,
      ...content(() => ({
        'gen_ai.input.messages': messagesJson('user', inputs),
        'gen_ai.output.messages': messagesJson('assistant', [summary]),
      })),
    });
    end(span, time, status !== 'done' && status);
  }

  function writeStep({ time, parts, usage, interrupted }: EventOf<'step.finished'>): void {
    const { model, modelID } = session.state.info;
    for (const call of parts)
      if (call.type === 'tool-call') calls.set(call.callID, { call, startTime: time });
    const texts = parts.flatMap((part) => (part.type === 'text' ? part.text : []));
    const attributes = {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': model?.split('/')[0],
      'gen_ai.request.model': modelID,
      ...usageAttributes(usage),
      ...content(() => ({ 'gen_ai.output.messages': messagesJson('assistant', texts) })),
    };
    end(
      child(`chat ${modelID ?? ''}`.trim(), since, attributes, SpanKind.CLIENT),
      time,
      interrupted && 'interrupted',
    );
  }

  function writeCall({ time, callID, result }: EventOf<'tool.finished'>): void {
    const { call, startTime = time, hasStarted } = calls.get(callID) ?? {};
    calls.delete(callID);
    if (!call) return;
    const error = result.status !== 'ok' && (result.code ?? result.status);
    // A call that got no further may name no tool at all, and its name is then the model's own text.
    const tool = withContent || hasStarted || !error || error === 'tool_denied' ? call.tool : undefined;
    const span = child(`execute_tool ${tool ?? ''}`.trim(), startTime, {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': tool,
      'gen_ai.tool.call.id': callID,
      ...content(() => ({
        'gen_ai.tool.call.arguments': JSON.stringify(call.input),
        'gen_ai.tool.call.result': result.text,
      })),
    });
    end(span, time, error);
  }

  return (event) => {
    if (!('seq' in event)) return;
    const { time } = event;
    if (event.type === 'turn.started') turn = startTurn(event);
    else if (event.type === 'step.finished') writeStep(event);
    else if (event.type === 'step.retrying')
      turn?.addEvent('retry', { 'kerf.retry.attempt': event.attempt }, time);
    else if (event.type === 'tool.started')
      Object.assign(calls.get(event.callID) ?? {}, { startTime: time, hasStarted: true });
    else if (event.type === 'tool.finished') writeCall(event);
    else if (event.type === 'context.compacted')
      end(child('compact', turn ? since : time, usageAttributes(event.usage)), time);
    else if (event.type === 'verification.finished') {
      const { status, origin } = event.verification;
      const attributes = { 'kerf.verification.status': status, 'kerf.verification.origin': origin };
      end(child('verify', since, attributes), time, status === 'failed' && status);
    } else if (event.type === 'turn.finished' && turn) {
      endTurn(turn, event);
      turn = undefined;
    }
    if (!IN_PASSING.has(event.type)) since = time;
  };
}

/** An error is given only by its kind, as its message may quote the prompt or the code. */
function end(span: Span, time: number, error?: string | false): void {
  if (error) span.setAttribute('error.type', error).setStatus({ code: SpanStatusCode.ERROR });
  span.end(time);
}

function usageAttributes(usage: Usage | undefined): Attributes {
  return {
    'gen_ai.usage.input_tokens': usage?.inputTokens,
    'gen_ai.usage.output_tokens': usage?.outputTokens,
    'gen_ai.usage.cache_read.input_tokens': usage?.cachedTokens,
    'kerf.usage.cost_usd': usage?.costUsd,
  };
}

function messagesJson(role: string, texts: readonly string[]): string {
  return JSON.stringify(texts.map((content) => ({ role, parts: [{ type: 'text', content }] })));
}
