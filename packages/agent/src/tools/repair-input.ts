import type { JSONSchema7, JSONSchema7Definition } from '@ai-sdk/provider';
import { parseJson } from '@kerf/schema/parse';

/**
 * Repairs the mistakes whose meaning is certain: a number, boolean, array or object sent as a string, and `null` for
 * an optional field. A field that may be a string is never touched.
 */
export function repairInput(value: unknown, schema: JSONSchema7Definition | undefined): unknown {
  if (typeof schema !== 'object') return value;
  const types = typesOf(schema);
  const repaired = typeof value === 'string' && !types.includes('string') ? unquote(value, types) : value;
  const shape = [schema, ...choicesOf(schema)].find(({ type }) => type === typeOf(repaired)) ?? schema;

  if (Array.isArray(repaired)) {
    return repaired.map((item) => repairInput(item, Array.isArray(shape.items) ? undefined : shape.items));
  }
  if (!isObject(repaired)) return repaired;
  const entries = Object.entries(repaired).flatMap(([name, field]) => {
    const property = shape.properties?.[name];
    const nullable = typeof property !== 'object' || typesOf(property).includes('null');
    if (field === null && !nullable && !shape.required?.includes(name)) return [];
    return [[name, repairInput(field, property)]];
  });
  return Object.fromEntries(entries);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeOf(value) === 'object';
}

function unquote(text: string, types: readonly string[]): unknown {
  const parsed = parseJson(/^(true|false)$/i.test(text) ? text.toLowerCase() : text);
  return types.includes(typeOf(parsed)) ? parsed : text;
}

function choicesOf(schema: JSONSchema7): JSONSchema7[] {
  return (schema.anyOf ?? []).filter((choice) => typeof choice === 'object');
}

function typesOf(schema: JSONSchema7): string[] {
  if (schema.type) return [schema.type].flat().map((type) => (type === 'integer' ? 'number' : type));
  // A schema that names no type takes anything as it is.
  return schema.anyOf ? choicesOf(schema).flatMap(typesOf) : ['string', 'null'];
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}
