import { z } from 'zod';
import { unlessThrown } from '../parse.ts';

/** A longer diff is not logged with its call. The turn's own diff still has it. */
const DIFF_MAX_CHARS = 256 * 1024;

/** How a call is shown. `kind`, `locations` and `edits` follow the Agent Client Protocol. */
export const callViewSchema = z.object({
  kind: z.enum(['read', 'edit', 'delete', 'move', 'search', 'execute', 'think', 'fetch', 'other']),
  /** The action in a word or two, such as `Edit`. */
  title: z.string(),
  /** What it works on, such as a path. For the kind `execute`, it is the command. */
  subject: z.string().optional(),
  /** The files that an editor should follow it to. */
  locations: z.array(z.object({ path: z.string(), line: z.int().optional() })).optional(),
  /** The text that it is asked to replace. Without `oldText`, `newText` is the whole file. */
  edits: z
    .array(z.object({ path: z.string(), oldText: z.string().optional(), newText: z.string() }))
    .optional(),
});

/** How a call's output is shown. */
export const resultViewSchema = z.object({
  /** What came of it, such as `3 matches`. */
  outcome: z.string().optional(),
  /** The tool worked and its news is bad, as when a command exits with 1. */
  failed: z.boolean().optional(),
  /** A unified diff. */
  diff: z.string().max(DIFF_MAX_CHARS).optional().catch(undefined),
});

/** How a call and its result are shown to people. */
export type CallView = z.infer<typeof callViewSchema> & z.infer<typeof resultViewSchema>;

/** A tool that says how its calls are shown. */
export interface ShowsCalls<Input = unknown, Output = unknown> {
  /** Called when the model makes the call, before its input is checked, and again with its output. */
  showCall(input: Input, output?: Output): CallView;
}

/** The `view` to log with a call. A tool that throws, or gives a malformed one, gets the default view. */
export function showCall(tool: object, input: unknown): z.infer<typeof callViewSchema> | undefined {
  return callViewSchema.safeParse(askTool(tool, input)).data;
}

/** The `view` to log with a call's result. */
export function showResult(
  tool: object,
  input: unknown,
  output: unknown,
): z.infer<typeof resultViewSchema> | undefined {
  const view = resultViewSchema.safeParse(askTool(tool, input, output)).data;
  return view && Object.values(view).some((value) => value !== undefined) ? view : undefined;
}

function askTool(tool: object, input: unknown, output?: unknown): unknown {
  return unlessThrown(() => (tool as Partial<ShowsCalls>).showCall?.(input, output));
}
