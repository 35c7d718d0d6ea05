import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { temporaryFolder } from '@kerf/testing';
import { expect, test } from 'vitest';
import { credentialStore } from './credentials.ts';

test("a file that can't be read is named without its tokens, and is not written over", () => {
  const directory = temporaryFolder();
  const store = credentialStore(directory, 'https://example.com/mcp');
  store.update({ wantedScope: 'a' });
  const [file] = globSync(`${directory}/*.json`);
  const edited = '{"tokens":{"access_token":"hush",}}';
  writeFileSync(file, edited);
  expect(() => store.update({ wantedScope: 'b' })).toThrow(/^(?!.*hush).*\.json is not a plain JSON object/);
  expect(readFileSync(file, 'utf8')).toBe(edited);
});
