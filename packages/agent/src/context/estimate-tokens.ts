import type { Attachment, Message, ToolResult } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';

const MESSAGE_TOKENS = 8;
const IMAGE_TOKENS = 1600;

/**
 * A count that errs on the high side. ASCII runs at three or four characters a token, and other scripts
 * at up to a token for two bytes.
 */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 3 + (Buffer.byteLength(text) - text.length) * 0.65);
}

export function resultTokens(result: ToolResult | undefined): number {
  return MESSAGE_TOKENS + estimateTokens(result?.text ?? '') + (result?.images?.length ?? 0) * IMAGE_TOKENS;
}

export function attachmentTokens({ text }: Attachment): number {
  return MESSAGE_TOKENS + (text === undefined ? IMAGE_TOKENS : estimateTokens(text));
}

export function attachmentsOf(message: Message): readonly Attachment[] {
  return ('attachments' in message && message.attachments) || [];
}

// Messages never change, and each is counted at every step.
const counted = new WeakMap<Message, number>();

export function messagesTokens(messages: readonly Message[]): number {
  let total = 0;
  for (const message of messages) {
    const tokens = counted.get(message) ?? count(message);
    counted.set(message, tokens);
    total += tokens;
  }
  return total;
}

function count(message: Message): number {
  let tokens = MESSAGE_TOKENS;
  for (const attachment of attachmentsOf(message)) tokens += attachmentTokens(attachment);
  if (message.role !== 'assistant') return tokens + estimateTokens(message.text);
  for (const part of message.parts) {
    if (part.type !== 'tool-call') tokens += estimateTokens(part.text);
    else tokens += estimateTokens(part.tool + JSON.stringify(part.input)) + resultTokens(part.result);
  }
  return tokens;
}

/** The text, with as much of its middle left out as brings it within `maxTokens`. */
export function trimMiddle(text: string, maxTokens: number): string {
  let trimmed = text;
  let kept = text.length;
  for (let tokens = estimateTokens(text); tokens > maxTokens && kept > 0; tokens = estimateTokens(trimmed)) {
    kept = Math.floor(kept * (maxTokens / tokens) * 0.98);
    const head = cutText(text, Math.ceil(kept / 2));
    const tail = text.slice(cutText(text, text.length - Math.floor(kept / 2)).length);
    trimmed = `${head}\n[… ${text.length - head.length - tail.length} characters left out …]\n${tail}`;
  }
  return trimmed;
}
