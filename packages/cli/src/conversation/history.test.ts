import { readFileSync, writeFileSync } from 'node:fs';
import { temporaryFolder } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { showLogOn } from '../log.ts';
import { addToHistory, readHistory } from './history.ts';

test('an edited history is carried on, and a damaged one is named once and left as it is', () => {
  const said = [];
  showLogOn((line) => said.push(line));
  onTestFinished(() => showLogOn());
  const file = `${temporaryFolder()}/history.json`;
  writeFileSync(file, '\ufeff{ "version": 1, // mine\r\n "entries": ["one",], }');
  addToHistory(file, 'two', []);
  expect(readHistory(file)).toEqual(['one', 'two']);

  const damaged = '{"version":1,"entries":["one" "two"]}';
  writeFileSync(file, damaged);
  for (const entry of ['three', 'four']) addToHistory(file, entry, []);
  expect([readFileSync(file, 'utf8'), said]).toEqual([
    damaged,
    [expect.stringContaining('comma expected on line 1')],
  ]);
});
