import assert from 'node:assert/strict';
import type { Tool } from 'ai';

const CALL = { toolCallId: 'call', messages: [], context: undefined };

export async function runTool<Input, Output>(
  tool: Tool<Input, Output>,
  input: NoInfer<Input>,
): Promise<Output> {
  assert.ok(tool.execute);
  return (await tool.execute(input, CALL)) as Output;
}

/** A call as an agent pays for it: run, and made into what the model reads. */
export async function toolText<Input, Output>(
  tool: Tool<Input, Output>,
  input: NoInfer<Input>,
): Promise<string> {
  const output = await runTool(tool, input);
  const shown = await (tool as Tool).toModelOutput?.({ toolCallId: CALL.toolCallId, input, output });
  assert.ok(shown?.type === 'text');
  return shown.value;
}
