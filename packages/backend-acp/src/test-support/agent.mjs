// An agent on the official SDK. It plays a task that is a JSON list of moves, and answers with their results.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { agent, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk';

const sessionId = 'session';
const options = ['allow_always', 'allow_once', 'reject_once'].map((kind) => ({
  kind,
  optionId: kind,
  name: kind,
}));

function movesFor(client) {
  const request = (method, params) => client.request(method, { sessionId, ...params });
  const update = (change) => client.notify('session/update', { sessionId, update: change });
  const write = (path, content) => request('fs/write_text_file', { path: resolve(path), content });
  const ask = async (toolCall) =>
    (await request('session/request_permission', { toolCall: { toolCallId: 'id', ...toolCall }, options }))
      .outcome.optionId;
  return {
    update,
    write,
    ask,
    read: async (path, range) =>
      (await request('fs/read_text_file', { path: resolve(path), ...range })).content,
    start: (params) => request('terminal/create', params),
    async run(params) {
      const terminal = await request('terminal/create', params);
      await request('terminal/wait_for_exit', terminal);
      const output = await request('terminal/output', terminal);
      await request('terminal/release', terminal);
      return output;
    },
    async edit(path, content) {
      const call = { toolCallId: 'id', title: 'Edit', kind: 'edit', locations: [{ path: resolve(path) }] };
      await update({ sessionUpdate: 'tool_call', ...call });
      const allowed = (await ask({})) === 'allow_once';
      if (allowed) await write(path, content);
      await update({
        sessionUpdate: 'tool_call_update',
        toolCallId: 'id',
        status: allowed ? 'completed' : 'failed',
      });
      return allowed;
    },
    async ramble() {
      const content = { type: 'text', text: 'x'.repeat(100_000) };
      for (;;) await update({ sessionUpdate: 'agent_message_chunk', content });
    },
    writeItself: (path, content) => writeFileSync(path, content),
    pid: () => process.pid,
    hang: () => new Promise(() => {}),
    crash: () => process.stderr.write('out of tea', () => process.exit(3)) && new Promise(() => {}),
  };
}

agent({ name: 'test' })
  .onRequest('initialize', () => ({ protocolVersion: PROTOCOL_VERSION }))
  .onRequest('session/new', () => ({ sessionId }))
  .onNotification('session/cancel', () => {})
  .onRequest('session/prompt', async ({ params, client }) => {
    const moves = movesFor(client);
    const results = [];
    const [{ text: task }] = params.prompt;
    for (const [name, ...args] of task.startsWith('[') ? JSON.parse(task) : []) {
      if (name === 'stop') return { stopReason: args[0] };
      results.push(await Promise.resolve(moves[name](...args)).catch((error) => `error: ${error.message}`));
    }
    await moves.update({
      sessionUpdate: 'agent_message_chunk',
      content: { type: 'text', text: JSON.stringify(results) },
    });
    return { stopReason: 'end_turn' };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
