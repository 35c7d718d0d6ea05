import type { IncomingMessage } from 'node:http';
import type { Route } from '@kerf/protocol';
import { describeIssues, parseJson } from '@kerf/schema/parse';
import type { z } from 'zod';
import { HttpError, invalidField } from '../errors.ts';

/** The largest request body, apart from its uploads. */
export const BODY_MAX_BYTES = 1024 * 1024;

/** A request's query or body, as its route describes it. */
export function readInput(route: Route, query: object, body: string): unknown {
  if (!route.input) return undefined;
  if (route.method === 'GET') return validate(route.input, query);
  const value = body.trim() === '' ? {} : parseJson(body);
  if (value === undefined) throw invalidField('body', 'Must be a JSON object');
  return validate(route.input, value);
}

export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join('.');
  throw field
    ? new HttpError('validation', describeIssues(error), field)
    : invalidField('body', describeIssues(error));
}

/** A request's body as text. One past the limit is refused at once. */
export async function readBody(request: IncomingMessage, maxBytes: number = BODY_MAX_BYTES): Promise<string> {
  if (Number(request.headers['content-length']) > maxBytes) refuse(request, maxBytes);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) break;
    chunks.push(chunk);
  }
  if (size > maxBytes) refuse(request, maxBytes);
  return decode(Buffer.concat(chunks));
}

function decode(bytes: Buffer): string {
  // Windows PowerShell saves files as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw invalidField('body', 'Must be UTF-8');
  }
}

function refuse(request: IncomingMessage, maxBytes: number): never {
  // The rest is thrown away as it comes. Hanging up would cut the sender off before it reads why.
  request.resume();
  throw new HttpError('too_large', `The body is over ${maxBytes} bytes. Put long text in a file.`);
}
