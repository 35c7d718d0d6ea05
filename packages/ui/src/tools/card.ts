import type { ToolCall } from '@kerf/schema';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { z } from 'zod';

/** How one call is shown. */
export interface Card {
  icon: LucideIcon;
  verb: string;
  /** What it works on. */
  subject?: string;
  /** What came of it, in a word or two. */
  outcome?: ReactNode;
  /** By default, the text that the model got. */
  body?: ReactNode;
  /** Whether the body is worth seeing unasked. */
  open?: boolean;
}

/** Gives `undefined` for input that is not what the tool takes, since a model may send anything. */
export type CardMaker = (call: ToolCall) => Card | undefined;

/** The typed result, unless the call failed or the result was too long to be logged. */
export function outputOf<T>(call: ToolCall, schema: z.ZodType<T>): T | undefined {
  return schema.safeParse(call.result?.output).data;
}

/** The first of these fields of the input that holds text. */
export function inputText({ input }: ToolCall, ...fields: string[]): string | undefined {
  return fields.map((field) => Object(input)[field]).find((value) => typeof value === 'string');
}
