import { finishedCall } from '@kerf/schema';
import type { Tool } from 'ai';

type ToModelOutput = NonNullable<Tool['toModelOutput']>;

/** Wraps a tool so that its result is followed by the note that the person gave with their approval. */
export function withFeedback(tool: Tool, feedback: ReadonlyMap<string, string>): ToModelOutput {
  return async (call) => {
    const { toolCallId = '', output } = finishedCall(call);
    const shown = (await tool.toModelOutput?.(call)) ?? plainOutput(output);
    const said = feedback.get(toolCallId);
    if (said === undefined || shown.type === 'execution-denied') return shown;
    const note = `The user approved this call, and said: ${said}`;
    if (shown.type === 'content') return { ...shown, value: [...shown.value, { type: 'text', text: note }] };
    const text = typeof shown.value === 'string' ? shown.value : JSON.stringify(shown.value);
    return { type: shown.type.startsWith('error') ? 'error-text' : 'text', value: `${text}\n\n${note}` };
  };
}

function plainOutput(output: unknown): Awaited<ReturnType<ToModelOutput>> {
  if (typeof output === 'string') return { type: 'text', value: output };
  return { type: 'json', value: JSON.parse(JSON.stringify(output) ?? 'null') };
}
