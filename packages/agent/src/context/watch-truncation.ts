import type { LanguageModelV4Message, LanguageModelV4Prompt } from '@ai-sdk/provider';
import { estimateTokens } from './estimate-tokens.ts';

/** No server has a smaller window, so a lower count says nothing. */
const SMALLEST_WINDOW = 2000;
/** The prompt must grow by this much before a count that stays level means anything. */
const MIN_GROWTH = 300;
/** A server that drops whole messages reports a little less than its window. */
const LEVEL = 0.8;

/**
 * Some servers cut a long prompt without an error, and only their count of input tokens shows it. The returned
 * function takes each request with that count, and gives the server's real window once it has cut one.
 */
export function watchTruncation(
  fixedTokens: () => number,
): (prompt: LanguageModelV4Prompt, reported: number, epoch: number) => number | undefined {
  let peak: { reported: number; textTokens: number; series: string } | undefined;
  let lastExtras = 0;

  return (prompt, reported, epoch) => {
    if (reported < SMALLEST_WINDOW) return undefined;
    const { textTokens, extras, userMessages } = measure(prompt);
    const estimate = fixedTokens() + textTokens;
    // A count may also fall because images were left out, or because a new user message ended old reasoning.
    const series = `${epoch} ${extras > 0 ? userMessages : 0}`;
    const isComparable = peak?.series === series && extras >= lastExtras;
    lastExtras = extras;

    if (!peak || !isComparable || reported > peak.reported) {
      peak = { reported, textTokens, series };
      const isRoundWindow = Number.isInteger(Math.log2(reported));
      return isRoundWindow && estimate > reported * 2 ? reported : undefined;
    }
    const isLevel = reported >= peak.reported * LEVEL && textTokens - peak.textTokens >= MIN_GROWTH;
    return isLevel && estimate > reported ? peak.reported : undefined;
  };
}

interface Size {
  textTokens: number;
  /** Reasoning and images are only counted, since their size in tokens can't be estimated. */
  extras: number;
}

type Content = Exclude<LanguageModelV4Message['content'], string>;

// The same messages come at every step.
const sizes = new WeakMap<Content, Size>();

function measure(prompt: LanguageModelV4Prompt): Size & { userMessages: number } {
  const total = { textTokens: 0, extras: 0, userMessages: 0 };
  for (const { role, content } of prompt) {
    if (role === 'system') continue;
    const { textTokens, extras } = sizes.get(content) ?? sizeOf(content);
    total.textTokens += textTokens;
    total.extras += extras;
    if (role === 'user') total.userMessages += 1;
  }
  return total;
}

function sizeOf(content: Content): Size {
  const size = { textTokens: 0, extras: 0 };
  for (const part of content) {
    if (part.type === 'text') size.textTokens += estimateTokens(part.text);
    else if (part.type === 'tool-result' && 'value' in part.output)
      size.textTokens += estimateTokens(String(part.output.value));
    else if (part.type === 'tool-call') size.textTokens += estimateTokens(JSON.stringify(part.input));
    else size.extras += 1;
  }
  sizes.set(content, size);
  return size;
}
