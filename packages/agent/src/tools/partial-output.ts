import { interruptedResult } from '@kerf/backend-contract';
import type { ToolResult } from '@kerf/schema';

const KEPT_CHARS = 12_000;

/** What a running call has printed, which is all that is left of it after an interrupt. */
export interface PartialOutput {
  add(text: string): void;
  /** The call's result, with the end of its output for the model in `text` and for the person in `output`. */
  interrupted(started: boolean): ToolResult;
}

export function partialOutput(): PartialOutput {
  let tail = '';
  let isCut = false;
  return {
    add(text) {
      isCut ||= tail.length + text.length > KEPT_CHARS;
      tail = (tail + text).slice(-KEPT_CHARS);
    },
    interrupted(started) {
      const result = interruptedResult(started);
      const printed = tail.toWellFormed().trimEnd();
      if (printed === '') return result;
      const heading = isCut ? 'The end of its output so far:' : 'Its output so far:';
      return { ...result, text: `${result.text}\n${heading}\n${printed}`, output: { printed } };
    },
  };
}
