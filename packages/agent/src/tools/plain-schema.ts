import type { JSONSchema7, JSONSchema7Definition } from '@ai-sdk/provider';

const MAX_REFERENCE_DEPTH = 3;

/** The part of a JSON Schema that every endpoint accepts. The limits that it drops are still checked here. */
export function plainSchema(root: JSONSchema7): JSONSchema7 {
  function simplify(definition: JSONSchema7Definition, depth: number): JSONSchema7 {
    if (typeof definition === 'boolean') return {};
    const { $ref, allOf, ...own } = definition;
    if ($ref || allOf) {
      const inherited = $ref ? [resolve(root, $ref)] : (allOf ?? []);
      if (depth >= MAX_REFERENCE_DEPTH) return simplify(own, depth);
      return [...inherited, own].map((part) => simplify(part, depth + 1)).reduce(merge);
    }
    const description = [own.description, rangeOf(own)].filter(Boolean).join(' ');
    const { type, properties, required, items, additionalProperties } = own;
    const below = (child: JSONSchema7Definition): JSONSchema7 => simplify(child, depth);
    const choices = own.anyOf ?? own.oneOf;
    const values = own.const === undefined ? own.enum : [own.const];
    const isMap = typeof additionalProperties === 'object' && !properties;
    return {
      ...(type && { type }),
      ...(description && { description }),
      ...(values && { enum: values }),
      ...(choices && { anyOf: choices.map(below) }),
      ...(properties && {
        properties: Object.fromEntries(
          Object.entries(properties).map(([name, child]) => [name, below(child)]),
        ),
      }),
      ...(required?.length && { required }),
      ...(isMap && { additionalProperties: below(additionalProperties) }),
      ...([type].flat().includes('array') && { items: items && !Array.isArray(items) ? below(items) : {} }),
    };
  }
  return asOneObject(simplify(root, 0));
}

/** Neither OpenAI nor Anthropic accepts `anyOf` at the top level, so the fields of all its choices are merged. */
function asOneObject({ anyOf, ...own }: JSONSchema7): JSONSchema7 {
  if (!anyOf) return { type: 'object', properties: {}, ...own };
  const choices = (anyOf as JSONSchema7[]).map((choice) => asOneObject(merge(own, choice)));
  const fields = choices.flatMap(({ properties = {} }) => Object.entries(properties));
  const properties = [...Map.groupBy(fields, ([name]) => name)].map(([name, found]) => {
    const forms = [...new Map(found.map(([, form]) => [JSON.stringify(form), form])).values()];
    return [name, forms.length === 1 ? forms[0] : { anyOf: forms }];
  });
  const required = choices[0]?.required?.filter((name) =>
    choices.every((choice) => choice.required?.includes(name)),
  );
  return {
    ...own,
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required?.length && { required }),
  };
}

/** A number's bounds in words, or a model would guess them. Those that only say "a safe integer" are left out. */
function rangeOf({ type, minimum, exclusiveMinimum, maximum }: JSONSchema7): string {
  const least = type === 'integer' && typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : minimum;
  const bound = (words: string, value = Infinity): string[] =>
    Math.abs(value) < Number.MAX_SAFE_INTEGER ? [`${words} ${value}`] : [];
  return [...bound('min', least), ...bound('max', maximum)].join(', ');
}

function resolve(root: JSONSchema7, reference: string): JSONSchema7Definition {
  let target: unknown = reference.startsWith('#') ? root : undefined;
  for (const key of reference.split('/').slice(1))
    target = (target as Record<string, unknown> | undefined)?.[key];
  return target ?? {};
}

function merge(first: JSONSchema7, second: JSONSchema7): JSONSchema7 {
  const merged = { ...first, ...second };
  if (merged.properties) merged.properties = { ...first.properties, ...second.properties };
  if (merged.required) merged.required = [...new Set([...(first.required ?? []), ...merged.required])];
  return merged;
}
