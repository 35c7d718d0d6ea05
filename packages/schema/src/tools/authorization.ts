import type { CallContext } from './call-context.ts';
import type { CallDescription, ToolTraits } from './describe-call.ts';

/** A call that waits for a decision. */
export interface ProposedCall extends CallDescription {
  callID: string;
  tool: string;
  input: unknown;
  traits: ToolTraits;
  signal?: AbortSignal;
}

/** The decision on a call. */
export type Authorization =
  | {
      allowed: true;
      context?: CallContext;
      /** A note for the model from the person who approved. */
      feedback?: string;
      /** The call is known only to read. */
      readOnly?: boolean;
      /** The paths, in the form of an `edit` resource, that a shell line is known to write, move or remove. */
      writes?: readonly string[];
    }
  /** `reason` is written for the model. */
  | { allowed: false; reason: string };

/** Decides on a call, and may wait for a person to do so. */
export type Authorize = (call: ProposedCall) => Promise<Authorization>;
