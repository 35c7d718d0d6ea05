import type * as Chat from 'openai/resources/chat/completions';
import type { FunctionDefinition } from 'openai/resources/shared';
import { z } from 'zod';
import { imageUrl, jsonObject, published, type StrictRules, strictRules, toolName } from './rules.ts';

const text = published<Chat.ChatCompletionContentPartText>({ type: z.literal('text'), text: z.string() });
const image = published<Chat.ChatCompletionContentPartImage>({
  type: z.literal('image_url'),
  image_url: z.strictObject({ url: imageUrl }),
});
const file = published<Chat.ChatCompletionContentPart.File>({
  type: z.literal('file'),
  file: z.strictObject({ filename: z.string(), file_data: z.string() }),
});
const prose = z.union([z.string(), z.array(text)]);
const call = published<Chat.ChatCompletionMessageFunctionToolCall>({
  id: z.string().max(40),
  type: z.literal('function'),
  function: z.strictObject({ name: toolName, arguments: z.string() }),
});

const message = z.union([
  published<Chat.ChatCompletionSystemMessageParam>({ role: z.literal('system'), content: prose }),
  published<Chat.ChatCompletionUserMessageParam>({
    role: z.literal('user'),
    content: z.union([z.string(), z.array(z.union([text, image, file])).min(1)]),
  }),
  // `reasoning_content` is not OpenAI's, but the servers that return it take it back.
  published<Chat.ChatCompletionAssistantMessageParam & { reasoning_content?: string }>({
    role: z.literal('assistant'),
    content: prose.nullish(),
    reasoning_content: z.string().optional(),
    tool_calls: z.array(call).min(1).optional(),
  }),
  published<Chat.ChatCompletionToolMessageParam>({
    role: z.literal('tool'),
    content: prose,
    tool_call_id: z.string(),
  }),
]);

const tool = published<Chat.ChatCompletionFunctionTool>({
  type: z.literal('function'),
  function: published<FunctionDefinition>({
    name: toolName,
    description: z.string().optional(),
    parameters: jsonObject.optional(),
    strict: z.boolean().optional(),
  }),
});

const request = published<Chat.ChatCompletionCreateParams & { stream: true }>({
  model: z.string().min(1),
  messages: z.array(message).min(1),
  tools: z.array(tool).min(1).max(128).optional(),
  tool_choice: z.enum(['auto', 'none', 'required']).optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  temperature: z.number().min(0).max(2).optional(),
  reasoning_effort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh']).optional(),
  stream: z.literal(true),
  stream_options: z.strictObject({ include_usage: z.boolean() }).optional(),
});

export const chatRules: StrictRules = strictRules(request, ({ model, tools, max_tokens }) => {
  if (tools && /^gpt-(5\.[6-9]|[6-9])/.test(model)) {
    return `Function tools are not supported for ${model} in /v1/chat/completions. Use /v1/responses instead.`;
  }
  if (max_tokens && /^(gpt-[5-9]|o\d)/.test(model)) {
    return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
  }
  return undefined;
});
