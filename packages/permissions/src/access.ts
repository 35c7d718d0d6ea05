import type { AccessRequest } from '@kerf/schema';

/** One thing that a call would do, with all that is known about it. A shell line gives many. */
export interface Access extends AccessRequest {
  /** The tool that asked for it by name. A rule may have this as its action. */
  tool?: string;
  /** Other ways to write the resource. They count for a rule that tightens, never for one that allows. */
  spellings?: readonly string[];
  /** What an answer covers, where the resource alone would be too wide. */
  approveAs?: AccessRequest;
  /** Why a command needs a person's word, as the end of a sentence about it. */
  danger?: string;
  /** Whether it may change something. */
  changes: boolean;
  /** An `edit` in a shell command that removes or replaces what is there. */
  destroys?: boolean;
  /** A `read` of a name or a listing, which shows no content. */
  nameOnly?: boolean;
  /** It was found in a shell command, where a tool's own limits don't reach. */
  inShell?: boolean;
  /** The call requests nothing, so it is allowed unless a rule names its tool outright. */
  harmless?: boolean;
  /** What to try in its place, for a refusal. */
  hint?: string;
}

export function isPathAction(action: string): boolean {
  return action === 'read' || action === 'edit';
}

export function requestOf(access: Access): AccessRequest {
  const { action, resource, cwd } = access.approveAs ?? access;
  return { action, resource, ...(cwd !== undefined && { cwd }) };
}

/** The same for a name in either of Unicode's forms. */
export function keyOf({ action, resource, cwd }: AccessRequest): string {
  return JSON.stringify([action, resource, cwd]).normalize();
}
