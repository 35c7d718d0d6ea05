import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PassThrough, Readable, Writable } from 'node:stream';
import { client, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk';
import { cleanEnvironment, KERF_PATH } from '@kerf/testing';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { noLocalServers } from '../../test-support/set-up.ts';

const schema = createRequire(import.meta.url)('@agentclientprotocol/sdk/schema/v1/schema.json');
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, 'acp');

/** What is wrong with the lines that an agent wrote, by the protocol's own schema for each method. */
function faultsIn(fromAgent: string, toAgent: string) {
  const lines = (text) =>
    text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const asked = new Map(lines(toAgent).flatMap(({ id, method }) => (method ? [[id, method]] : [])));
  return lines(fromAgent).flatMap((message) => {
    const [method, ending] = message.method
      ? [message.method, /(Request|Notification)$/]
      : [asked.get(message.id), /Response$/];
    const name = message.error
      ? 'Error'
      : Object.keys(schema.$defs).find((key) => schema.$defs[key]['x-method'] === method && ending.test(key));
    const validate = ajv.getSchema(`acp#/$defs/${name}`);
    return validate(message.error ?? message.params ?? message.result)
      ? []
      : [{ message, errors: validate.errors }];
  });
}

/** `kerf acp` behind the SDK's client. `buffers` are the editor's open files, which it never reloads by itself. */
export async function openEditor(
  { cwd, env, server },
  {
    fs = { readTextFile: true, writeTextFile: true },
    saves = true,
    choose = 'allow_once',
    beforeAnswer = async () => {},
  } = {},
) {
  const child = execa(process.execPath, [KERF_PATH, 'acp'], {
    env: { ...cleanEnvironment(), ...(server && noLocalServers(server)), ...env },
    extendEnv: false,
    reject: false,
    cwd: env.HOME,
  });
  const [updates, questions, buffers] = [[], [], new Map()];
  let sent = '';
  const input = new PassThrough().on('data', (chunk) => {
    sent += chunk;
  });
  input.pipe(child.stdin);
  const { agent } = client({ name: 'test' })
    .onNotification('session/update', ({ params }) => void updates.push(params.update))
    .onRequest('session/request_permission', async ({ params }) => {
      questions.push(params);
      await beforeAnswer();
      const { optionId } = params.options.find(({ kind }) => kind === choose) ?? {};
      return optionId ? { outcome: { outcome: 'selected', optionId } } : new Promise(() => {});
    })
    .onRequest('fs/read_text_file', ({ params: { path } }) => {
      buffers.set(path, buffers.get(path) ?? readFileSync(path, 'utf8'));
      return { content: buffers.get(path) };
    })
    .onRequest('fs/write_text_file', ({ params: { path, content } }) => {
      buffers.set(path, content);
      if (saves) writeFileSync(path, content);
      return {};
    })
    .connect(ndJsonStream(Writable.toWeb(input), Readable.toWeb(child.stdout.pipe(new PassThrough()))));

  async function quit() {
    input.end();
    const { stdout, exitCode } = await child;
    expect([exitCode, faultsIn(stdout, sent)]).toEqual([0, []]);
  }
  onTestFinished(quit);
  const initialized = await agent.request('initialize', {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: { fs },
  });
  const of = (kind) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
  return {
    agent,
    initialized,
    updates,
    questions,
    buffers,
    quit,
    of,
    said: (kind = 'agent_message') =>
      of(`${kind}_chunk`)
        .map(({ content }) => content.text)
        .join(''),
    async start(more = {}) {
      const session = await agent.request('session/new', { cwd, mcpServers: [], ...more });
      const { sessionId } = session;
      const ask = async (text, ...blocks) =>
        (await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }, ...blocks] }))
          .stopReason;
      return { ...session, ask };
    },
  };
}
