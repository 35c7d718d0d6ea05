import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { callTool } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { recordLoads } from '../test-support/record-loads.ts';
import { bash, setUp } from '../test-support/set-up.ts';

const script = ({ messages }) =>
  messages.some(({ role }) => role === 'tool') ? 'Private answer' : bash('echo Private output');
const RUN = ['run', 'Private task', '--yes'];

async function startCollector(status = 200) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: String(await buffer(request)) });
    response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { requests, env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` } };
}

test('a turn, its steps and its calls are one trace, with no text of the task', async () => {
  const { requests, env } = await startCollector();
  const { kerf } = await setUp(script);
  const [traceId, outer] = ['ab'.repeat(16), 'cd'.repeat(8)];
  const more = {
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-team=kerf',
    TRACEPARENT: `00-${traceId}-${outer}-01`,
  };
  expect((await kerf(RUN, { env: { ...env, ...more } })).exitCode).toBe(0);

  expect(requests[0]).toMatchObject({ url: '/v1/traces', headers: { 'x-team': 'kerf' } });
  const spans = requests.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  const turn = spans.at(-1);
  expect(turn).toMatchObject({ name: 'invoke_agent build', traceId, parentSpanId: outer });
  expect(spans.slice(0, -1)).toMatchObject(
    [/^chat \S/, /^execute_tool bash$/, /^chat \S/].map((name) => ({
      name: expect.stringMatching(name),
      traceId,
      parentSpanId: turn.spanId,
    })),
  );
  const inner = spans.slice(0, -1).flatMap((span) => [span.startTimeUnixNano, span.endTimeUnixNano]);
  const times = [turn.startTimeUnixNano, ...inner, turn.endTimeUnixNano];
  expect(times).toEqual(times.toSorted());
  expect(turn.attributes).toContainEqual({
    key: 'gen_ai.usage.input_tokens',
    value: { intValue: expect.any(Number) },
  });
  expect(JSON.stringify(requests)).not.toContain('Private');
});

test('the name of a tool that the model made up is text too', async () => {
  const { requests, env } = await startCollector();
  const { kerf } = await setUp([callTool('Private_name', {}), 'Done.']);
  await kerf(RUN, { env: { ...env, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' } });
  const sent = requests.map(({ body }) => body).join('');
  expect(sent).toContain('"name":"execute_tool"');
  expect(sent).not.toContain('Private');
});

test('text is sent when it is asked for, in protobuf by default, and a refusal only warns', async () => {
  const { requests, env } = await startCollector(401);
  const { kerf } = await setUp(script);
  const run = await kerf(RUN, {
    env: { ...env, OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' },
  });
  expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Spans could not be sent') });
  expect(requests[0].headers['content-type']).toBe('application/x-protobuf');
  for (const text of ['task', 'output', 'answer'])
    expect(JSON.stringify(requests)).toContain(`Private ${text}`);
});

test("nothing is loaded without the variables, and a project's .env can't set them", async () => {
  const { requests, env } = await startCollector();
  const files = {
    '.env': `OTEL_EXPORTER_OTLP_ENDPOINT=${env.OTEL_EXPORTER_OTLP_ENDPOINT}`,
  };
  const { kerf } = await setUp(script, files);
  async function loads(more: object) {
    const loaded = recordLoads();
    await kerf([...RUN, '--trust'], { env: { ...more, ...loaded.env } });
    return loaded.code().includes('opentelemetry.js.api');
  }
  expect([await loads({}), await loads({ ...env, OTEL_SDK_DISABLED: 'true' }), requests]).toEqual([
    false,
    false,
    [],
  ]);
  expect(await loads(env)).toBe(true);
});
