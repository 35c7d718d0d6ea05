export interface FinishedCall<Input, Output> {
  toolCallId?: string;
  input?: Input;
  output: Output;
}

/** What `toModelOutput` was given. The AI SDK passes the whole call, and Mastra the output alone. */
export function finishedCall<Input, Output>(given: FinishedCall<Input, Output>): FinishedCall<Input, Output> {
  const fields = Object(given);
  const isCall = 'output' in fields && ('toolCallId' in fields || 'input' in fields);
  return isCall ? given : { output: given as Output };
}
