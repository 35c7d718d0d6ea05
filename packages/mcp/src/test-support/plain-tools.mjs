import { serveMcpTools } from '@kerf/mcp';
import { tool } from 'ai';
import { z } from 'zod';

const tools = {
  add: tool({
    inputSchema: z.object({ a: z.number(), b: z.number().default(1) }),
    execute: ({ a, b }) => ({ sum: a + b }),
  }),
  count: tool({
    inputSchema: z.object({}),
    async *execute() {
      yield* ['one', 'two'];
    },
  }),
  nothing: tool({ inputSchema: z.object({}), execute() {} }),
};
await serveMcpTools(tools, { name: 'plain', version: '1' });
