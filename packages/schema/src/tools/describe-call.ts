import { z } from 'zod';
import type { CallContext } from './call-context.ts';

/**
 * One thing that a call would do. Kerf's own actions are:
 * - `read` and `edit`: a real path (links followed), relative to the root inside it and absolute outside;
 * - `shell`: a command line, with the absolute `cwd` that it starts in;
 * - `fetch`: a URL.
 */
export const accessRequestSchema = z.object({
  action: z.string(),
  resource: z.string(),
  cwd: z.string().optional(),
});
export type AccessRequest = z.infer<typeof accessRequestSchema>;

/** What a person is shown before approving a call. */
export const callPreviewSchema = z.object({
  command: z.string().optional(),
  /** A unified diff. */
  diff: z.string().optional(),
});
export type CallPreview = z.infer<typeof callPreviewSchema>;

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
