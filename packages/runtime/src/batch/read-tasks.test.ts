import { temporaryProject } from '@kerf/testing';
import { expect, test } from 'vitest';
import { readTasks } from './read-tasks.ts';

async function read(content: string | Buffer) {
  return readTasks(`${await temporaryProject({ 'tasks.jsonl': content })}/tasks.jsonl`, { kind: 'local' });
}

const CLEAN = '{"id":"a","task":"Größe ändern"}\n{"task":"Zwei","check":"true"}\n';

test.each([
  ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['lone CRs and no last line end', CLEAN.trim().replaceAll('\n', '\r')],
  ['blank lines and stray spaces', `\n \t\n  ${CLEAN.replaceAll('\n', ' \u00a0\n\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  ['two files with BOMs joined', `\ufeff${CLEAN.replace('\n', '\n\ufeff')}`],
])('a list with %s gives the same tasks', async (_name, content) => {
  expect(await read(content)).toEqual(await read(CLEAN));
});

test.each([
  ['{"task":"x",}', 'it is not JSON'],
  ['[{"task":"x"}]', 'it must be one JSON object'],
  ['{"id":"b"}', 'task: must say what to do'],
  ['{"id":"a","task":"x"}', 'it has the same id as line 1'],
  ['{"task":"x","chek":"true"}', 'Unrecognized key: "chek"'],
  ['{"task":"x","check":"true","checkFiles":{"../x":""}}', 'checkFiles'],
  ['{"task":"x","check":"true","checkFiles":"none"}', 'checkFiles: there is no folder'],
  ['{"task":"x","image":"debian"}', 'image needs --sandbox docker'],
  ['{"task":"x","ref":"main"}', 'ref needs a repo'],
])('%s is named by its line', async (line, reason) => {
  await expect(read(`${CLEAN}\r\n${line}`)).rejects.toMatchObject({
    code: 'config',
    message: expect.stringContaining(`line 4: ${reason}`),
  });
});

test('a row of SWE-bench is read without its solution', async () => {
  const row = {
    instance_id: 'o__r-1',
    repo: 'o/r',
    base_commit: 'abc',
    problem_statement: 'Fix',
    patch: 'SOLUTION',
  };
  const [task] = await read(JSON.stringify(row));
  expect(task).toMatchObject({ id: 'o__r-1', repo: 'https://github.com/o/r.git', ref: 'abc', task: 'Fix' });
  expect(JSON.stringify(task)).not.toContain('SOLUTION');
});

test('a list with no task, an array and a list past a limit are refused', async () => {
  await expect(read('\n\n')).rejects.toThrow('holds no task');
  await expect(read('[\n  {"task": "x"}\n]')).rejects.toThrow('line 1: it starts an array');
  await expect(read(`{"task":${'['.repeat(8 * 2 ** 20)}`)).rejects.toThrow('line 1: it is over 8 Mi');
  await expect(read(Buffer.alloc(64 * 2 ** 20 + 1, ' '))).rejects.toThrow('over 64 MiB');
});
