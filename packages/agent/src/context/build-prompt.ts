import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4TextPart,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import type { Attachment, Message, ToolCall } from '@kerf/schema';
import type { Dialect } from '../model/dialect.ts';
import { CACHE_MARK } from '../model/provider-hints.ts';
import { attachmentsOf } from './estimate-tokens.ts';
import { type AssistantMessage, portableStep } from './portable-step.ts';

type AssistantPart = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'][number];

export interface PromptSources {
  system: string;
  dialect: Dialect;
  /** The names under which the current model's own steps are logged. */
  ownNames: readonly string[];
  readImage(path: string): Uint8Array | undefined;
  /** Called for each attachment that this model can't be sent as it is. */
  onUnsupported?(attachment: Attachment): void;
}

/**
 * Returns a function that gives the request for the visible messages. With more messages it only grows at the end.
 * Each is converted once and frozen, which tells a model of `@kerf/models` that it may keep its bytes too.
 */
export function promptBuilder(
  sources: PromptSources,
): (messages: readonly Message[]) => LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = [{ role: 'system', content: sources.system }];
  /** The messages in `prompt`, each with the length that it had after them. */
  const converted: { message: Message; end: number }[] = [];
  return (messages) => {
    const changedAt = converted.findIndex(({ message }, index) => message !== messages[index]);
    if (changedAt >= 0) converted.length = changedAt;
    prompt.length = converted.at(-1)?.end ?? 1;
    for (const message of messages.slice(converted.length)) {
      const end = prompt.push(...convert(message, sources).map((each) => Object.freeze(each)));
      converted.push({ message, end });
    }
    return withCacheMarks(sources.dialect.repeatedRoles ? [...prompt] : alternate(prompt));
  };
}

function withCacheMarks(prompt: LanguageModelV4Prompt): LanguageModelV4Prompt {
  // The end of this request is written to the cache, and the end of the one before is read from it.
  const previousEnd = prompt.findLastIndex(({ role }) => role === 'assistant') - 1;
  for (const index of [0, previousEnd, prompt.length - 1]) {
    const message = prompt[index];
    if (message)
      prompt[index] = { ...message, providerOptions: { ...message.providerOptions, ...CACHE_MARK } };
  }
  return prompt;
}

function convert(message: Message, sources: PromptSources): LanguageModelV4Message[] {
  if (message.role === 'assistant') {
    const isOwn = message.model === undefined || sources.ownNames.includes(message.model);
    return convertStep(isOwn ? message : portableStep(message), sources);
  }
  const text = message.role === 'user' ? message.text : `<context>\n${message.text}\n</context>`;
  const files = attachmentsOf(message).flatMap((attachment) =>
    convertAttachment(attachment, message.time, sources),
  );
  return [{ role: 'user', content: [...files, { type: 'text', text }] }];
}

/** A model that can't take a PDF gets its text. */
function convertAttachment(
  attachment: Attachment,
  time: number,
  { dialect, readImage, onUnsupported }: PromptSources,
): (LanguageModelV4TextPart | LanguageModelV4FilePart)[] {
  const { name, mediaType, text = "This image can't be shown to you.", path } = attachment;
  const isSupported = mediaType === 'application/pdf' ? dialect.pdf : time > dialect.imagesAfter;
  if (path && !isSupported) onUnsupported?.(attachment);
  const data = path && isSupported ? readImage(path) : undefined;
  const label = `attachment name=${JSON.stringify(name)}`;
  if (!data) return [{ type: 'text', text: `<${label}>\n${text}\n</attachment>` }];
  // Providers accept few characters in a document's name.
  const filename = mediaType === 'application/pdf' ? path?.split('/').at(-1) : undefined;
  return [
    { type: 'text', text: `<${label} />` },
    { type: 'file', mediaType, filename, data: { type: 'data', data } },
  ];
}

function convertStep({ parts, time }: AssistantMessage, sources: PromptSources): LanguageModelV4Message[] {
  const { reasoning, staleUntil, imagesAfter } = sources.dialect;
  const content = parts.flatMap((part): AssistantPart[] => {
    const providerOptions = part.providerMetadata as SharedV4ProviderOptions | undefined;
    if (part.type === 'tool-call') {
      return [
        { type: part.type, toolCallId: part.callID, toolName: part.tool, input: part.input, providerOptions },
      ];
    }
    const omitted =
      part.type === 'text' ? part.text.trim() === '' : reasoning === 'never' || time <= staleUntil;
    return omitted ? [] : [{ type: part.type, text: part.text, providerOptions }];
  });
  // Endpoints refuse a reply that says nothing.
  if (content.every(({ type }) => type === 'reasoning')) return [];

  const reply: LanguageModelV4Message = { role: 'assistant', content };
  if (reasoning === 'always' && !content.some((part) => part.type === 'reasoning' && part.text)) {
    reply.providerOptions = { openaiCompatible: { reasoning_content: '' } };
  }
  const calls = parts.filter((part) => part.type === 'tool-call');
  if (calls.length === 0) return [reply];

  // Not every endpoint takes an image in a tool's result, but all that take images take them from the user.
  const readImage = time > imagesAfter ? sources.readImage : undefined;
  const images = calls.flatMap((call) => imagesOf(call, readImage));
  return [
    reply,
    resultsOf(calls),
    ...(images.length > 0 ? [{ role: 'user' as const, content: images }] : []),
  ];
}

function resultsOf(calls: readonly ToolCall[]): LanguageModelV4Message {
  return {
    role: 'tool',
    content: calls.map(({ callID, tool, result }) => ({
      type: 'tool-result',
      toolCallId: callID,
      toolName: tool,
      output: { type: result?.status === 'ok' ? 'text' : 'error-text', value: result?.text || '(no output)' },
    })),
  };
}

function imagesOf(
  { callID, result }: ToolCall,
  readImage: PromptSources['readImage'] | undefined,
): (LanguageModelV4TextPart | LanguageModelV4FilePart)[] {
  return (result?.images ?? []).flatMap(({ path, mediaType }) => {
    const data = readImage?.(path);
    if (!data) return [{ type: 'text', text: `The image from call ${callID} can't be shown to you.` }];
    return [
      { type: 'text', text: `The image from call ${callID}:` },
      { type: 'file', mediaType, data: { type: 'data', data } },
    ];
  });
}

/** Joins the user's messages that follow each other, and puts a reply between a result and the user. */
function alternate(messages: readonly LanguageModelV4Message[]): LanguageModelV4Message[] {
  const merged: LanguageModelV4Message[] = [];
  for (const message of messages) {
    const last = merged.at(-1);
    if (last?.role === 'tool' && message.role === 'user') {
      merged.push({ role: 'assistant', content: [{ type: 'text', text: 'Noted.' }] });
    }
    if (last?.role === 'user' && message.role === 'user')
      merged[merged.length - 1] = { ...last, content: [...last.content, ...message.content] };
    else merged.push(message);
  }
  return merged;
}
