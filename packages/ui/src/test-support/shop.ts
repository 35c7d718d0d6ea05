import { callTool } from '@kerf/testing';

/** A small project with a bug. Its rules make every edit ask. */
export const SHOP = {
  'package.json': JSON.stringify({
    name: 'shop',
    type: 'module',
    scripts: { build: 'node --check src/cart.js', test: 'node --test' },
  }),
  '.kerf/settings.json': JSON.stringify({ permissions: [{ action: 'edit', resource: '*', effect: 'ask' }] }),
  'src/cart.js': `/** The sum of a cart's lines, in cents. */
export function total(lines, discount = 0) {
  const sum = lines.reduce((sum, line) => sum + line.price, 0);
  return Math.round(sum * (1 - discount));
}
`,
  'src/checkout.js': `import { total } from './cart.js';

export const charge = (order) => total(order.lines, order.discount);
`,
  'src/receipt.js': `import { charge } from './checkout.js';

export const receipt = (order) => ({ paid: charge(order) });
`,
  'src/cart.test.js': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './cart.js';

test('counts each item', () => assert.equal(total([{ price: 250, quantity: 3 }]), 750));
`,
};

const todos = (...statuses) => ({
  tool: 'todowrite',
  input: {
    todos: ['Find where the total is worked out', 'Count each line’s quantity', 'Run the tests'].map(
      (content, position) => ({ content, status: statuses[position] }),
    ),
  },
});

/** The replies of a model that mends it. */
export const MENDING = [
  {
    reasoning: 'The quantity is probably left out of the sum.',
    calls: [todos('completed', 'in_progress', 'pending'), { tool: 'grep', input: { pattern: 'total\\(' } }],
  },
  {
    text: '`total` adds each price once, whatever the quantity.',
    calls: [
      { tool: 'impact', input: { target: 'src/cart.js' } },
      {
        tool: 'edit_file',
        input: {
          path: 'src/cart.js',
          oldString: '  const sum = lines.reduce((sum, line) => sum + line.price, 0);',
          newString:
            '  const cost = (line) => line.price * line.quantity;\n  const sum = lines.reduce((sum, line) => sum + cost(line), 0);',
        },
      },
    ],
  },
  callTool('bash', { command: 'node --test --test-reporter=spec | sed -n 1,4p' }),
  { calls: [todos('completed', 'completed', 'completed')] },
  `The total now counts **each line’s quantity**, and the test passes.

\`\`\`js
total([{ price: 250, quantity: 3 }]); // 750
\`\`\``,
];
