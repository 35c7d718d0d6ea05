import type { CallContext } from './call-context.ts';
import type { CallDescription } from './describe-call.ts';
import type { ToolTraits } from './traits.ts';

/** A call that waits for a decision. */
export interface ProposedCall extends CallDescription {
  callID: string;
  tool: string;
  input: unknown;
  traits: ToolTraits;
  signal?: AbortSignal;
}

export type Authorization =
  /** `feedback` is a note for the model from the person who approved. */
  | { allowed: true; context?: CallContext; feedback?: string }
  /** `reason` is written for the model. */
  | { allowed: false; reason: string };

/** Decides on a call, and may wait for a person to do so. */
export type Authorize = (call: ProposedCall) => Promise<Authorization>;
