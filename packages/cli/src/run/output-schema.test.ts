import { expect, test } from 'vitest';
import { jsonLines, setUp } from '../test-support/set-up.ts';

const SCHEMA = JSON.stringify({
  type: 'object',
  properties: { id: { $ref: '#/$defs/id' }, day: { type: 'string', format: 'date' } },
  required: ['id'],
  additionalProperties: false,
  $defs: { id: { type: 'integer' } },
});
const RUN = ['run', 'Which?', '--output-schema', 'schema.json'];

test('an answer that does not fit goes back with the reason, and stdout is only the JSON that does', async () => {
  const fitting = '{"id": 12345678901234567890}';
  const script = [
    'It is 1.',
    '{"id": "1", "day": "Monday", "more": 1}',
    `Here:\n\`\`\`json\n${fitting}\n\`\`\``,
  ];
  const { kerf, server } = await setUp(script, { 'schema.json': `\uFEFF${SCHEMA}\r\n` });
  expect(await kerf(RUN)).toMatchObject({
    exitCode: 0,
    stdout: fitting,
  });
  const [first, second, third] = server.requests.map(({ last }) => last);
  expect(first + server.requests[0].messages.map(({ text }) => text)).toContain(SCHEMA);
  expect(second).toContain('The answer is not JSON');
  expect(third).toMatch(
    /additional properties \(more\); \/id must be integer; \/day must match format "date"/,
  );
});

test('--json has the value, and a model that never fits leaves stdout empty', async () => {
  const { kerf } = await setUp((_, index) => (index === 0 ? '{"id": 1}' : '[]'), { 'schema.json': SCHEMA });
  expect(jsonLines((await kerf([...RUN, '--json'])).stdout).at(-1)).toMatchObject({
    status: 'done',
    output: { id: 1 },
  });
  expect(await kerf(RUN)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('must be object'),
  });
});

test.each([
  ['{', 'JSON'],
  ['{"type": "thing"}', 'type must be'],
  ['{"$ref": "other.json"}', "can't resolve reference"],
])('the schema %s is refused before any request', async (schema, reason) => {
  const { kerf, server } = await setUp([], { 'schema.json': schema });
  const { exitCode, stderr } = await kerf(RUN);
  expect([exitCode, server.requests]).toEqual([2, []]);
  expect(stderr).toMatch(new RegExp(`schema.json can't be used: .*${reason}`));
});

test('a schema that has no end is refused at the limit', async () => {
  const { kerf } = await setUp([], {});
  expect(await kerf(['run', 'Which?', '--output-schema', '/dev/zero'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('over 256 KiB'),
  });
});
