// The least that an agent can do: post the history, carry out each call, and go round.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';

const calls = {
  read: ({ path }) => readFileSync(path, 'utf8'),
  write({ path, content }) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return 'Written.';
  },
  bash: ({ command }) => execSync(command, { encoding: 'utf8' }) || '(no output)',
};
const tools = [{ type: 'function', function: { name: 'read' } }];
const messages = [{ role: 'user', content: 'Read the notes' }];
for (;;) {
  const response = await new Promise((resolve) => {
    request(`${process.argv[2]}/chat/completions`, { method: 'POST' }, resolve).end(
      JSON.stringify({ messages, tools }),
    );
  });
  const { message } = JSON.parse(await text(response)).choices[0];
  if (message.tool_calls.length === 0) break;
  const [{ id, function: call }] = message.tool_calls;
  messages.push(message, {
    role: 'tool',
    tool_call_id: id,
    content: calls[call.name](JSON.parse(call.arguments)),
  });
}
