import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, writeFiles } from '@kerf/testing';
import { expect, test } from 'vitest';
import { loadSettings, trustFolder } from '../settings/load.ts';
import { addMcpServer, removeMcpServer } from './manage-servers.ts';

function setUp(text?) {
  const [directory, home] = [temporaryFolder(), temporaryFolder()];
  const env = { HOME: home };
  const save = (content) => writeFiles(directory, { '.mcp.json': content });
  if (text !== undefined) save(text);
  return {
    directory,
    save,
    load: () => loadSettings(directory, env),
    trust: () => trustFolder(directory, true, env),
  };
}
const file = (mcpServers) => JSON.stringify({ mcpServers });

test('.mcp.json needs trust, and again when an entry changes', () => {
  const { load, trust, save } = setUp(file({ a: { command: 'one' } }));
  expect(load()).toMatchObject({
    mcpEntries: [{ name: 'a', leftOut: 'it needs --trust' }],
    trust: {
      pending: [{ description: 'the MCP server a: one' }],
      ignoredFiles: [load().files.repositoryMcp],
    },
  });
  expect(load().mcpServers).toEqual({});
  trust();
  expect(load().mcpServers).toEqual({ a: { command: 'one' } });
  save(file({ a: { command: 'two' } }));
  expect([load().mcpServers, load().trust.pending.length]).toEqual([{}, 1]);
});

test('trust of version 1 does not cover it', () => {
  const { load, directory } = setUp(file({ a: { command: 'one' } }));
  writeFiles(directory, { '.kerf/settings.json': file({ b: { command: 'two' } }) });
  writeFiles('/', { [load().trust.record.slice(1)]: '{"version":1,"trusted":true}' });
  for (const settings of [load(), load()]) expect(Object.keys(settings.mcpServers)).toEqual(['b']);
});

test.each([
  ['{"mcpServers": {', /not valid JSON.*line 1/, []],
  [file({ ...Array(101).fill(1) }), /over 100 servers/, []],
  ['{"servers": {}}', /under "mcpServers"/, []],
  [file({ a: {}, ok: { command: 'x' } }), /server a .*"command" or "url"/, ['ok']],
  [
    `\uFEFF${file({ a: { type: 'ws', url: 'http://a' }, ok: { url: 'http://a', oauth: false } })}\r\n`,
    /"type"/,
    ['ok'],
  ],
])('a fault in %s is named, and stops nothing else', (text, warning, names) => {
  const { load, trust } = setUp(text);
  trust();
  expect([load().warnings, Object.keys(load().mcpServers)]).toEqual([
    [expect.stringMatching(warning)],
    names,
  ]);
});

test('adding trusts only the new entry, and a local one is private and wins', () => {
  const { load, trust, save } = setUp();
  trust();
  save(file({ pulled: { command: 'x' } }));
  addMcpServer(load(), 'a', { command: 'shared' }, 'project');
  expect(load().mcpServers).toEqual({ a: { command: 'shared' } });
  const { file: local } = addMcpServer(load(), 'a', { command: 'mine' }, 'local');
  expect([load().mcpServers, statSync(local).mode & 0o777]).toEqual([{ a: { command: 'mine' } }, 0o600]);
  expect(() => addMcpServer(load(), 'a', { command: 'x' }, 'local')).toThrow('already has a');
  expect(() => removeMcpServer(load(), 'a')).toThrow('local and project');
});

test('comments outlast adding and removing, in any order and layout', () => {
  for (const gap of [' /* keep */ ', ' // keep\n  ', '\r\n\t// keep\r\n\t']) {
    for (const order of ['abn', 'ban', 'nba', 'nab']) {
      const entries = ['a', 'b'].map((name) => `${gap}"${name}": {"command": "x"}${gap}`);
      const text = `${gap}{"mcpServers": {${entries.join(',')}}}`;
      const { load, directory } = setUp(text);
      addMcpServer(load(), 'n', { command: 'x' }, 'project');
      for (const [index, name] of [...order].entries()) {
        removeMcpServer(load(), name);
        expect(
          load()
            .mcpEntries.map((entry) => entry.name)
            .sort(),
        ).toEqual([...order.slice(index + 1)].sort());
        expect(readFileSync(join(directory, '.mcp.json'), 'utf8').match(/keep/g)).toHaveLength(5);
      }
    }
  }
});
