import { z } from 'zod';
import { jsonObject, type StrictRules, strictRules } from './rules.ts';

/** Google documents this in place of a signature, for calls that another model made. */
const NO_SIGNATURE = 'skip_thought_signature_validator';

const name = z.string().regex(/^[a-z_][\w.:-]{0,63}$/i);
const thoughtSignature = z.string().optional();
const text = z.strictObject({ text: z.string(), thought: z.boolean().optional(), thoughtSignature });
const file = z.strictObject({ inlineData: z.strictObject({ mimeType: z.string(), data: z.base64() }) });
const call = z.strictObject({
  functionCall: z.strictObject({ id: z.string().optional(), name, args: jsonObject }),
  thoughtSignature,
});
const result = z.strictObject({
  functionResponse: z.strictObject({ id: z.string().optional(), name, response: jsonObject }),
});

/** `parameters` takes a subset of OpenAPI's schema, and refuses the rest of JSON Schema. */
const parameters = jsonObject.refine(
  (schema) => !/"(\$schema|\$ref|additionalProperties|exclusiveM\w+|const)":/.test(JSON.stringify(schema)),
  'Unknown name in parameters',
);
const declaration = z.strictObject({
  name,
  description: z.string(),
  parameters: parameters.optional(),
  parametersJsonSchema: jsonObject.optional(),
});

const request = z.strictObject({
  systemInstruction: z.strictObject({ parts: z.array(text) }).optional(),
  contents: z
    .array(
      z.union([
        z.strictObject({ role: z.literal('user'), parts: z.array(z.union([text, file, result])).min(1) }),
        z.strictObject({ role: z.literal('model'), parts: z.array(z.union([text, call])).min(1) }),
      ]),
    )
    .min(1),
  tools: z.array(z.strictObject({ functionDeclarations: z.array(declaration).min(1) })).optional(),
  toolConfig: z.strictObject({ functionCallingConfig: jsonObject }).optional(),
  generationConfig: z.strictObject({
    maxOutputTokens: z.int().positive().max(65_536).optional(),
    temperature: z.number().min(0).max(2).optional(),
    thinkingConfig: z
      .strictObject({
        includeThoughts: z.boolean().optional(),
        thinkingBudget: z.int().optional(),
        thinkingLevel: z.enum(['minimal', 'low', 'medium', 'high']).optional(),
      })
      .optional(),
  }),
});

/** Written from the API's reference, for Gemini 3. */
export const googleRules: StrictRules = strictRules(request, ({ contents }, signatures) => {
  for (const [index, { parts }] of contents.entries()) {
    const given = parts.map((part) => ('thoughtSignature' in part ? part.thoughtSignature : undefined));
    if (given.some((each) => each && each !== NO_SIGNATURE && !signatures.has(each)))
      return 'Corrupted thought signature.';
    const calls = parts.filter((part) => 'functionCall' in part);
    if (calls.length === 0) continue;
    if (!calls[0]?.thoughtSignature)
      return 'Function call is missing a thought_signature in functionCall parts.';
    if (contents[index - 1]?.role !== 'user')
      return 'A function call turn must come immediately after a user turn.';
    const results = contents[index + 1]?.parts.filter((part) => 'functionResponse' in part);
    if (results?.length !== calls.length) {
      return 'The number of function response parts must equal the number of function call parts.';
    }
  }
  return undefined;
});
