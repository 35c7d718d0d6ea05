import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { asSchema, type FlexibleSchema } from '@ai-sdk/provider-utils';
import { ConfigError, ValidationError } from '@kerf/schema';
import { describeIssues } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import type { Tool, ToolSet } from 'ai';
import type { z } from 'zod';
import { estimateTokens } from '../context/estimate-tokens.ts';
import { plainSchema } from './plain-schema.ts';

export interface ReadyTool {
  tool: Tool;
  /** The definition that is sent to the model. It is frozen, so a model of `@kerf/models` may keep its bytes. */
  definition: LanguageModelV4FunctionTool;
  tokens: number;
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

/** The size of those definitions. */
export function offeredTokens(toolbox: Toolbox): number {
  let tokens = 0;
  for (const entry of toolbox.values()) if (!entry.isDeferred) tokens += entry.tokens;
  return tokens;
}

async function prepare(name: string, tool: Tool): Promise<ReadyTool> {
  if (!tool.execute)
    throw new ConfigError(`The tool ${name} has no execute function, so it can't be run here.`);
  if (tool.needsApproval) {
    throw new ConfigError(`The tool ${name} sets needsApproval. Guard it with @kerf/permissions instead.`);
  }
  // `ai` has this function too, but is slow to load. Its own copy of the types may be of another version.
  const schema = asSchema(tool.inputSchema as FlexibleSchema<unknown>);
  const { description, providerOptions } = tool;
  const definition: LanguageModelV4FunctionTool = {
    type: 'function',
    name,
    description: typeof description === 'function' ? description({ context: undefined }) : description,
    inputSchema: plainSchema(await schema.jsonSchema),
    providerOptions,
  };
  return {
    tool,
    definition: Object.freeze(definition),
    tokens: estimateTokens(JSON.stringify(definition)),
    async parse(input) {
      const checked = (await schema.validate?.(input)) ?? { success: true, value: input };
      if (checked.success) return checked.value;
      const { error } = checked;
      const issues = 'issues' in error ? describeIssues(error as z.ZodError) : messageOf(error);
      throw new ValidationError(`Invalid input for ${name}: ${issues}. Correct it and call again.`);
    },
  };
}
