import { z } from 'zod';
import type { CallContext } from './call-context.ts';

/**
 * One thing that a call would do. Kerf's own actions are:
 * - `read` and `edit`: a real path (links followed), relative to the root inside it and absolute outside;
 * - `shell`: a command line, with the absolute `cwd` that it starts in;
 * - `unconfined`: the same, for a command that asks to run outside its confinement;
 * - `network`: a host, or `host:port`, that a confined command is waiting to reach;
 * - `fetch`: a URL.
 */
export const accessRequestSchema = z.object({
  action: z.string(),
  resource: z.string(),
  cwd: z.string().optional(),
});

/** One thing that a call would do, in the form that rules match. */
export interface AccessRequest extends z.infer<typeof accessRequestSchema> {
  /** The path that the call names, where a link leads from it to `resource`. Rules that ask or deny cover it too. */
  link?: string;
}

/** What a person is shown before approving a call. */
export const callPreviewSchema = z.object({
  command: z.string().optional(),
  /** A unified diff. */
  diff: z.string().optional(),
});

/** The command or the diff that a person is shown before approving. */
export type CallPreview = z.infer<typeof callPreviewSchema>;

/** What a call would do, worked out before it runs. */
export interface CallDescription {
  requests: AccessRequest[];
  /** Called only when someone is asked, so that an allowed call never pays for it. */
  preview?: (context: CallContext) => Promise<CallPreview | undefined>;
}

/** A tool that can say what a call would do, without side effects. */
export interface DescribesCalls<Input = unknown> {
  describeCall(input: Input, context: CallContext): Promise<CallDescription>;
}

/** Describes a call of any tool. One that can't do so requests its own name as the action, on `*`. */
export async function describeCall(
  name: string,
  tool: object,
  input: unknown,
  context: CallContext = {},
): Promise<CallDescription> {
  const described = await (tool as Partial<DescribesCalls>).describeCall?.(input, context);
  return described ?? { requests: [{ action: name, resource: '*' }] };
}

/** What is true of every call of a tool. Stored as JSON under `metadata.kerf`. */
export type ToolTraits = {
  /** It changes nothing in the workspace. */
  readOnly: boolean;
  /** Its result may hold text written by a stranger, so it taints the run. */
  untrusted: boolean;
  /** It can send data off this machine. */
  outbound: boolean;
  /** Whether it asks once the run is tainted. By default an outbound tool does. */
  guardWhenTainted?: boolean;
};

/** The `metadata` for a tool with these traits. */
export function traitsMetadata(traits: ToolTraits): { kerf: ToolTraits } {
  return { kerf: traits };
}

/** A tool's traits. One that declares none counts as writing and outbound. */
export function traitsOf(tool: { metadata?: Record<string, unknown> }): ToolTraits {
  const declared = (tool.metadata?.kerf ?? {}) as Partial<ToolTraits>;
  return {
    readOnly: declared.readOnly === true,
    untrusted: declared.untrusted === true,
    outbound: declared.outbound !== false,
    ...(typeof declared.guardWhenTainted === 'boolean' && { guardWhenTainted: declared.guardWhenTainted }),
  };
}
