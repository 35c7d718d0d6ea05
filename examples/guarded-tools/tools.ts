import type { Rule } from '@kerf/schema';
import { type ToolSet, tool } from 'ai';
import { z } from 'zod';

/** Plain AI SDK tools, which know nothing of Kerf. They only pretend. */
export const tools = {
  list_orders: tool({ inputSchema: z.object({}), execute: () => 'Order 7: 120 euros' }),
  refund: tool({
    inputSchema: z.object({ euros: z.number() }),
    execute: ({ euros }) => `Refunded ${euros} euros`,
  }),
  close_shop: tool({ inputSchema: z.object({}), execute: () => 'Closed' }),
} satisfies ToolSet;

export const rules: Rule[] = [
  { action: 'refund', resource: '*', effect: 'ask' },
  { action: 'close_*', resource: '*', effect: 'deny' },
];
