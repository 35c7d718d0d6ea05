import { createWorkspaceManager } from '@kerf/sandbox';
import { localSandbox } from '@kerf/sandbox-local';
import { temporaryFolder, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { codingTools } from '../coding-tools.ts';
import { joined, readAll, utf16 } from '../test-support/files/samples.ts';
import { drive } from '../test-support/tool-cases.ts';

const TOKEN = 'tok-5f2c9ae71';
const SETTINGS = `user=robot\ntoken=${TOKEN}\nport=1\n`;

async function setUp(content: string | Uint8Array = SETTINGS) {
  const provider = localSandbox({ directory: temporaryFolder() });
  const run = createWorkspaceManager({ provider, gitCredentials: { token: TOKEN } }).forRun('run');
  onTestFinished(() => run.dispose());
  const workspace = await run.create();
  await workspace.writeFile('a', content);
  const tools = drive(codingTools(run));
  const edit = (oldString: string, newString: string) =>
    tools.call('edit_file', { path: 'a', oldString, newString });
  const text = async () => Buffer.from(await workspace.readBytes('a')).toString();
  return { ...tools, workspace, edit, text };
}

test('no read shows a secret: across pages, from a column, in base64 or in UTF-16', async () => {
  const { call, workspace } = await setUp('x'.repeat(65_530) + TOKEN);
  expect(joined(await readAll(call, { path: 'a' })).slice(65_530)).toBe('[redacted]');
  expect((await call('read_file', { path: 'a', column: 65_533 })).content).toBe('edacted]');
  expect(atob((await call('read_file', { path: 'a', encoding: 'base64' })).content).slice(65_530)).toBe(
    '[redacted]',
  );
  await workspace.writeFile('a', utf16(TOKEN));
  expect((await call('read_file', { path: 'a' })).content).toBe('[redacted]');
});

test('nor do instructions, errors and previews', async () => {
  const { see, call, edit, describe, workspace } = await setUp();
  await workspace.writeFile('AGENTS.md', `Log in with ${TOKEN}.`);
  expect(await see('read_file', { path: 'a' })).toContain('Log in with [redacted].');
  await expect(call('read_file', { path: TOKEN })).rejects.toThrow('[redacted] does not exist');
  await expect(edit('token=x', '')).rejects.toThrow('token=[redacted]');
  const { preview } = await describe('edit_file', { path: 'a', oldString: 'port=1', newString: 'port=2' });
  expect((await preview({})).diff).toContain(' token=[redacted]\n-port=1');
});

test('an edit may have a secret as its context, and keeps its bytes', async () => {
  const { edit, text } = await setUp();
  await edit('token=[redacted]\nport=1', 'token=[redacted]\nport=2');
  await edit('token=[redacted]', 'key=[redacted]');
  expect(await text()).toBe(`user=robot\nkey=${TOKEN}\nport=2\n`);
});

test('nothing touches a secret, or writes its mark over it', async () => {
  const { call, edit, text } = await setUp();
  await expect(edit('[redacted]', 'other')).rejects.toThrow('stands for a secret');
  await expect(edit('dact', 'x')).rejects.toThrow('stands for a secret');
  await expect(edit('=[redacted]\np', ': [redacted]\nP')).rejects.toThrow('stands for a secret');
  const { content } = await call('read_file', { path: 'a' });
  await expect(call('write_file', { path: 'a', content })).rejects.toThrow('holds a secret');
  expect(await text()).toBe(SETTINGS);
});

test('a right guess at a secret gets the answer that a wrong one gets', async () => {
  const { edit } = await setUp();
  const answerTo = (guess: string) =>
    edit(`token=${guess}`, '').catch(({ message }) => message.replaceAll(guess, ''));
  expect(await answerTo('tok-5')).toBe(await answerTo('tok-6'));
});

test('whatever part of the shown text an edit replaces, the secret stays or the edit is refused', async () => {
  const { call, edit, text, workspace } = await setUp();
  const shown = SETTINGS.replace(TOKEN, '[redacted]');
  const offset = fc.nat(shown.length);
  const piece = fc.tuple(offset, offset).map(([a, b]) => shown.slice(Math.min(a, b), Math.max(a, b)));
  await fc.assert(
    fc.asyncProperty(piece, piece, async (oldString, newString) => {
      await workspace.writeFile('a', SETTINGS);
      const landed = await edit(oldString, newString).catch(() => false);
      expect(await text()).toContain(TOKEN);
      const { content } = await call('read_file', { path: 'a' });
      expect(content).toBe(landed ? shown.replace(oldString, newString) : shown);
    }),
  );
});

test('credentials that a function gave are still kept after a crash', async () => {
  const options = {
    provider: localSandbox({ directory: temporaryFolder() }),
    gitCredentials: () => ({ token: TOKEN }),
  };
  await using first = createWorkspaceManager(options).forRun('run');
  await first.create({ repo: await temporaryProject({ a: TOKEN }, { git: true }) });
  await using second = createWorkspaceManager(options).forRun('run');
  expect(await drive(codingTools(second)).see('read_file', { path: 'a' })).toBe('1\t[redacted]');
});
