import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { setUp } from '../test-support/set-up.ts';

const DOCS = join(import.meta.dirname, '../../../../docs');

test("the settings' schema is the one in the docs, takes their examples, and refuses a slip", async () => {
  const { stdout } = await (await setUp()).kerf(['schema']);
  const schema = JSON.parse(stdout);
  await expect(`${stdout}\n`).toMatchFileSnapshot(join(DOCS, 'settings.schema.json'));
  const isValid = new Ajv({ strict: false }).compile(schema);
  const examples = globSync(`${DOCS}/**/*.md`)
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/^```jsonc?\n(\{\s*"(\w+)".*?)^```/gms)])
    .filter(([, , key]) => key in schema.properties)
    .map(([, text]) => JSON.parse(text));
  expect(examples.length).toBeGreaterThan(5);
  expect(examples.filter((example) => !isValid(example))).toEqual([]);
  for (const slip of [
    { permission: [] },
    { permissions: [{ action: 'edit', resource: '*', effect: 'never' }] },
  ])
    expect(isValid(slip)).toBe(false);
});
