import type { AccessRequest } from '@kerf/schema';

/** One thing that a call would do, such as reading a file. A shell line has many accesses. */
export interface Access extends AccessRequest {
  /** The name of the tool that requested it. A rule may use this as its action. */
  tool?: string;
  /** Equivalent spellings of the resource. They match `ask` and `deny` rules, but never an `allow` rule. */
  spellings?: readonly string[];
  /** What an approval covers, where the resource alone would be too wide. */
  approveAs?: AccessRequest;
  /** Why the command needs approval, as the end of a sentence about it. */
  danger?: string;
  /** Whether it may change something. */
  changes: boolean;
  /** An `edit` in a shell command that removes or replaces what is there. */
  destroys?: boolean;
  /** What an `edit` in a shell command creates if it is missing, where making that first changes nothing. */
  makes?: 'file' | 'folder';
  /** A `read` of a name or a listing, which shows no content. */
  nameOnly?: boolean;
  /** A `read` by a shell command that only runs the file, or whose word names no file. No restriction covers it. */
  incidental?: boolean;
  /** It was found in a shell command, where a tool's own limits don't reach. */
  inShell?: boolean;
  /** The call requests nothing, so it is allowed unless a rule names its tool outright. */
  harmless?: boolean;
  /** The input of such a call. */
  input?: unknown;
  /** An alternative to suggest when it is refused. */
  hint?: string;
}

export function isPathAction(action: string): boolean {
  return action === 'read' || action === 'edit';
}

export function requestOf(access: Access): AccessRequest {
  const { action, resource, cwd } = access.approveAs ?? access;
  return { action, resource, ...(cwd !== undefined && { cwd }) };
}

/** The key is the same for a name in NFC and in NFD. */
export function keyOf({ action, resource, cwd }: AccessRequest): string {
  return JSON.stringify([action, resource, cwd]).normalize();
}
