import { z } from 'zod';

/** US dollars for a million tokens. A missing cache price is the same as `input`. */
export interface Prices {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** What a model can do. An absent field is unknown, so it is worth trying. */
export interface Abilities {
  tools?: boolean;
  reasoning?: boolean;
  images?: boolean;
  pdf?: boolean;
}

/** What you know of a model. Each field wins over the catalogue and over the server. */
export interface ModelSettings {
  contextWindow?: number;
  maxOutputTokens?: number;
  prices?: Prices;
  abilities?: Abilities;
  family?: string;
}

/** One entry of `providers`. */
export interface ProviderSettings {
  api?: 'openai-chat' | 'openai-responses' | 'anthropic' | 'google';
  baseUrl?: string;
  /** The name of the variable that holds the key. */
  apiKeyEnv?: string;
  headers?: Record<string, string>;
  /** Names alone, or settings by name. The first is the default. */
  models?: string[] | Record<string, ModelSettings>;
}

/** The schema of the `providers` setting. It is built on first use, since most starts do not need it. */
export const providersSchema: z.ZodType<Record<string, ProviderSettings>> = z.lazy(() => {
  const tokens = z.int().positive().optional();
  const price = z.number().nonnegative();
  const flag = z.boolean().optional();
  const model = z.strictObject({
    contextWindow: tokens,
    maxOutputTokens: tokens,
    prices: z
      .strictObject({
        input: price,
        output: price,
        cacheRead: price.optional(),
        cacheWrite: price.optional(),
      })
      .optional(),
    abilities: z.strictObject({ tools: flag, reasoning: flag, images: flag, pdf: flag }).optional(),
    family: z.string().min(1).optional(),
  });
  const provider = z.strictObject({
    api: z.enum(['openai-chat', 'openai-responses', 'anthropic', 'google']).optional(),
    baseUrl: z
      .string()
      .refine(parseAddress, 'must be an http or https address with no password in it')
      .optional(),
    apiKeyEnv: z
      .string()
      .regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, not the key itself')
      .optional(),
    headers: z
      .record(z.string().regex(/^[\w.-]+$/), z.string().regex(/^[ -~]*$/, 'must be plain ASCII'))
      .optional(),
    models: z.union([z.record(z.string().min(1), model), z.array(z.string().min(1))]).optional(),
  });
  return z.record(z.string().regex(/^\w[\w.-]*$/), provider);
});

/** The address as a `URL`, unless it is not http or https, or holds a password. */
export function parseAddress(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}
