import type { JSONObject } from '@ai-sdk/provider';
import { rewriteOnRefusal } from '../http/rewrite-on-refusal.ts';
import type { ModelRequest } from './connection.ts';

/** What OpenAI and Azure share. With `store: false`, the SDK asks for encrypted reasoning and sends it back. */
export function responsesDefaults({ endpoint, name, abilities }: ModelRequest): {
  options: JSONObject;
  fetch: typeof fetch;
} {
  const thinks = abilities.reasoning ?? /^(gpt-[5-9]|o\d|codex)/.test(name);
  return {
    // Without a summary, a model that thinks for minutes sends nothing at all.
    options: {
      store: false,
      forceReasoning: abilities.reasoning,
      ...(thinks && { reasoningSummary: 'auto' }),
    },
    // Summaries are refused to an organisation that is not verified.
    fetch: rewriteOnRefusal(endpoint.fetch, /reasoning.summar/i, (body) => ({
      ...body,
      reasoning: { ...(body.reasoning as object), summary: undefined },
    })),
  };
}
