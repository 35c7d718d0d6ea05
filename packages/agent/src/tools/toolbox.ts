import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { ConfigError, ValidationError } from '@kerf/schema';
import { describeIssues } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { asSchema, type Tool, type ToolSet } from 'ai';
import type { z } from 'zod';
import { plainSchema } from './plain-schema.ts';

export interface ReadyTool {
  tool: Tool;
  /** The definition that is sent to the model. */
  definition: LanguageModelV4FunctionTool;
  /** It is left out of requests until a search finds it. It can be called all the same. */
  isDeferred?: boolean;
  /** Checks the input against the tool's whole schema. */
  parse(input: unknown): Promise<unknown>;
}

export type Toolbox = ReadonlyMap<string, ReadyTool>;

export async function openToolbox(tools: ToolSet): Promise<Toolbox> {
  const ready = await Promise.all(Object.entries(tools).map(([name, tool]) => prepare(name, tool as Tool)));
  return new Map(ready.map((entry) => [entry.definition.name, entry]));
}

/** The definitions that a request carries. */
export function offeredTools(toolbox: Toolbox): LanguageModelV4FunctionTool[] {
  return [...toolbox.values()].flatMap(({ definition, isDeferred }) => (isDeferred ? [] : definition));
}

async function prepare(name: string, tool: Tool): Promise<ReadyTool> {
  if (!tool.execute)
    throw new ConfigError(`The tool ${name} has no execute function, so it can't be run here.`);
  if (tool.needsApproval) {
    throw new ConfigError(`The tool ${name} sets needsApproval. Guard it with @kerf/permissions instead.`);
  }
  const schema = asSchema(tool.inputSchema);
  const { description, providerOptions } = tool;
  return {
    tool,
    definition: {
      type: 'function',
      name,
      description: typeof description === 'function' ? description({ context: undefined }) : description,
      inputSchema: plainSchema(await schema.jsonSchema),
      providerOptions,
    },
    async parse(input) {
      const checked = (await schema.validate?.(input)) ?? { success: true, value: input };
      if (checked.success) return checked.value;
      const { error } = checked;
      const issues = 'issues' in error ? describeIssues(error as z.ZodError) : messageOf(error);
      throw new ValidationError(`Invalid input for ${name}: ${issues}. Correct it and call again.`);
    },
  };
}
