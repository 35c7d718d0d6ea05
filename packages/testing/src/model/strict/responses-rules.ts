import type * as Responses from 'openai/resources/responses/responses';
import type { Reasoning } from 'openai/resources/shared';
import { z } from 'zod';
import { imageUrl, jsonObject, published, type StrictRules, strictRules, toolName } from './rules.ts';

const content = z.union([
  published<Responses.ResponseInputText>({ type: z.literal('input_text'), text: z.string() }),
  published<Responses.ResponseInputImage>({
    type: z.literal('input_image'),
    image_url: imageUrl,
    detail: z.enum(['low', 'high', 'auto']).default('auto'),
  }),
  published<Responses.ResponseInputFile>({
    type: z.literal('input_file'),
    filename: z.string(),
    file_data: z.string(),
  }),
]);
const outputText = published<Responses.ResponseOutputText>({
  type: z.literal('output_text'),
  text: z.string(),
  annotations: z.array(z.never()).default([]),
});
const callID = z.string().min(1).max(64);

const item = z.union([
  published<Responses.EasyInputMessage>({
    type: z.literal('message').optional(),
    role: z.enum(['system', 'developer', 'user']),
    content: z.union([z.string(), z.array(content)]),
  }),
  published<Partial<Responses.ResponseOutputMessage>>({
    type: z.literal('message').optional(),
    id: z.string().startsWith('msg').optional(),
    role: z.literal('assistant'),
    content: z.array(outputText),
  }),
  published<Responses.EasyInputMessage>({
    type: z.literal('message').optional(),
    role: z.literal('assistant'),
    content: z.string(),
  }),
  published<Responses.ResponseReasoningItem>({
    type: z.literal('reasoning'),
    id: z.string().startsWith('rs'),
    encrypted_content: z.string().nullish(),
    summary: z.array(z.strictObject({ type: z.literal('summary_text'), text: z.string() })),
  }),
  published<Responses.ResponseFunctionToolCall>({
    type: z.literal('function_call'),
    id: z.string().startsWith('fc').optional(),
    call_id: callID,
    name: toolName,
    arguments: z.string(),
  }),
  published<Responses.ResponseInputItem.FunctionCallOutput>({
    type: z.literal('function_call_output'),
    call_id: callID,
    output: z.string(),
  }),
]);

const tool = published<Responses.FunctionTool>({
  type: z.literal('function'),
  name: toolName,
  description: z.string().optional(),
  parameters: jsonObject,
  strict: z.boolean(),
});

const request = published<
  Omit<Responses.ResponseCreateParamsStreaming, 'input'> & { input: z.infer<typeof item>[] }
>({
  model: z.string().min(1),
  input: z.array(item).min(1),
  tools: z.array(tool).optional(),
  tool_choice: z.enum(['auto', 'none', 'required']).optional(),
  max_output_tokens: z.int().min(16).optional(),
  temperature: z.number().min(0).max(2).optional(),
  reasoning: published<Reasoning>({
    effort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).optional(),
    summary: z.enum(['auto', 'concise', 'detailed']).optional(),
  }).optional(),
  include: z.array(z.literal('reasoning.encrypted_content')).optional(),
  store: z.boolean().optional(),
  stream: z.literal(true),
});

/** It stores nothing, as for an organisation with zero data retention. */
export const responsesRules: StrictRules = strictRules(request, ({ input, store }, signatures) => {
  if (store !== false) return 'store must be false for this organization.';
  for (const [index, each] of input.entries()) {
    if (each.type !== 'reasoning') continue;
    if (!each.encrypted_content)
      return `Item with id '${each.id}' not found. Items are not persisted when store is false.`;
    if (!signatures.has(each.encrypted_content))
      return `The encrypted content for item ${each.id} could not be verified.`;
    const next = input[index + 1];
    if (!next || ('role' in next && next.role !== 'assistant')) {
      return `Item '${each.id}' of type 'reasoning' was provided without its required following item.`;
    }
  }
  return undefined;
});
