// The least that an agent can do: post the history, read a file for each call, and go round.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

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
    content: readFileSync(JSON.parse(call.arguments).path, 'utf8'),
  });
}
