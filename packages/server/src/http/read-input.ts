import type { Route } from '@kerf/protocol';
import { describeIssues } from '@kerf/schema/utils';
import type { z } from 'zod';
import { invalidField, Refusal } from '../refusal.ts';

/** A request's query or body, as its route describes it. */
export function readInput(route: Route, query: object, body: string): unknown {
  if (!route.input) return undefined;
  return checked(route.input, route.method === 'GET' ? query : parseBody(body));
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join('.');
  throw field
    ? new Refusal('validation', describeIssues(error), field)
    : invalidField('body', describeIssues(error));
}

function parseBody(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw invalidField('body', 'Must be a JSON object');
  }
}
