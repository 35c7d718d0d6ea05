import type * as Messages from '@anthropic-ai/sdk/resources/messages';
import { z } from 'zod';
import { jsonObject, published, type StrictRules, strictRules, toolName } from './rules.ts';

const MAX_CACHE_MARKS = 4;

const cache_control = z.strictObject({ type: z.literal('ephemeral') }).optional();
const text = published<Messages.TextBlockParam>({
  type: z.literal('text'),
  text: z.string().regex(/\S/),
  cache_control,
});
const image = published<Messages.ImageBlockParam>({
  type: z.literal('image'),
  source: z.strictObject({
    type: z.literal('base64'),
    media_type: z.enum(['image/jpeg', 'image/png', 'image/gif', 'image/webp']),
    data: z.base64(),
  }),
  cache_control,
});
const document = published<Messages.DocumentBlockParam>({
  type: z.literal('document'),
  source: z.strictObject({
    type: z.literal('base64'),
    media_type: z.literal('application/pdf'),
    data: z.base64(),
  }),
  title: z.string().optional(),
  cache_control,
});
const callID = z.string().regex(/^[\w-]+$/);
const result = published<Messages.ToolResultBlockParam>({
  type: z.literal('tool_result'),
  tool_use_id: callID,
  content: z.union([z.string(), z.array(z.union([text, image]))]),
  is_error: z.boolean().optional(),
  cache_control,
});
const call = published<Messages.ToolUseBlockParam>({
  type: z.literal('tool_use'),
  id: callID,
  name: toolName,
  input: jsonObject,
  cache_control,
});
const thinking = published<Messages.ThinkingBlockParam>({
  type: z.literal('thinking'),
  thinking: z.string(),
  signature: z.string(),
});

const request = published<Messages.MessageCreateParamsStreaming>({
  model: z.string().min(1),
  max_tokens: z.int().positive().max(128_000),
  system: z.array(text).optional(),
  messages: z
    .array(
      z.union([
        z.strictObject({
          role: z.literal('user'),
          content: z.array(z.union([text, image, document, result])).min(1),
        }),
        z.strictObject({
          role: z.literal('assistant'),
          content: z.array(z.union([text, thinking, call])).min(1),
        }),
      ]),
    )
    .min(1),
  tools: z
    .array(
      published<Messages.Tool>({
        name: toolName,
        description: z.string().optional(),
        input_schema: z.looseObject({ type: z.literal('object') }),
        eager_input_streaming: z.boolean().optional(),
        cache_control,
      }),
    )
    .optional(),
  tool_choice: z.strictObject({ type: z.literal('auto') }).optional(),
  thinking: z
    .union([
      published<Messages.ThinkingConfigEnabled>({
        type: z.literal('enabled'),
        budget_tokens: z.int().min(1024),
      }),
      published<Messages.ThinkingConfigDisabled>({ type: z.literal('disabled') }),
      published<Messages.ThinkingConfigAdaptive>({
        type: z.literal('adaptive'),
        display: z.enum(['summarized', 'omitted']).optional(),
      }),
    ])
    .optional(),
  output_config: published<Messages.OutputConfig>({
    effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']),
  }).optional(),
  stream: z.literal(true),
});

export const anthropicRules: StrictRules = strictRules(request, (body, signatures) => {
  if (body.thinking?.type === 'enabled' && body.thinking.budget_tokens >= body.max_tokens) {
    return '`max_tokens` must be greater than `thinking.budget_tokens`.';
  }
  const blocks = body.messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  if (blocks.some((block) => block.type === 'thinking' && !signatures.has(block.signature))) {
    return 'Invalid `signature` in `thinking` block';
  }
  const marks = [blocks, body.system ?? [], body.tools ?? []]
    .flat()
    .filter((block) => typeof block === 'object' && 'cache_control' in block);
  return marks.length > MAX_CACHE_MARKS
    ? `A maximum of ${MAX_CACHE_MARKS} blocks with cache_control may be provided.`
    : undefined;
});
