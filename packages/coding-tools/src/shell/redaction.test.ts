import { setTimeout } from 'node:timers/promises';
import { createWorkspaceManager } from '@kerf/sandbox';
import { localSandbox } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { codingTools } from '../coding-tools.ts';
import { drive } from '../test-support/tool-cases.ts';

/** No tool's own text has any of these, so one is enough to show a leak. */
const TOKEN = 'ĀāĂăĄąĆćĈĉĊċ';
const LEAK = /[Ā-ċ\uFFFD]/;
const TOKEN_BYTES = Buffer.byteLength(TOKEN);
const KIB = 1024;

async function setUp() {
  const provider = localSandbox({ directory: temporaryFolder() });
  const run = createWorkspaceManager({ provider, gitCredentials: { token: TOKEN } }).forRun('run');
  onTestFinished(() => run.dispose());
  return { workspace: await run.create(), ...drive(codingTools(run)) };
}

const near = (edge: number) => fc.integer({ min: edge - TOKEN_BYTES - 1, max: edge + 1 });
const filler = (bytes: number, line: string) => ''.padEnd(bytes, line);
const lines = fc.constantFrom('x', 'xx x\n');

test('no tool shows any part of a secret, wherever its output is cut', async () => {
  const { workspace, call } = await setUp();
  const before = fc.constantFrom(250, 500, 8 * KIB, 32 * KIB, 64 * KIB).chain(near);
  const after = fc.oneof(near(24 * KIB), fc.constantFrom(0, 40 * KIB));
  await workspace.exec(['git', 'init']);
  await fc.assert(
    fc.asyncProperty(before, after, lines, async (before, after, line) => {
      await workspace.writeFile('a', filler(before, line) + TOKEN + filler(after, line));
      const printed = await call('bash', { command: 'cat a; cat a >&2' });
      const others = await Promise.all([
        call('read_file', { path: printed.stdoutLog }),
        call('read_file', { path: 'a' }),
        call('grep', { pattern: 'redacted|^x*$' }),
        call('git_diff', {}),
      ]);
      expect(printed.stdoutBytes).toBe(before + TOKEN_BYTES + after);
      expect(JSON.stringify([printed, others])).not.toMatch(LEAK);
    }),
    { numRuns: 40 },
  );
});

test("a job's pages read as its whole output does, though a secret comes in two writes", async () => {
  const { workspace, call } = await setUp();
  const cut = fc.integer({ min: 1, max: TOKEN_BYTES - 1 });
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.nat(9), near(32 * KIB)), cut, lines, async (before, cut, line) => {
      await workspace.writeFile('a', `${filler(before, line)}${TOKEN} end`);
      await workspace.remove('go');
      const command = `head -c ${before + cut} a; until [ -e go ]; do sleep 0.01; done; tail -c +${before + cut + 1} a`;
      const { job } = await call('bash', { command, background: true });
      let [seen, page] = ['', { nextOffset: 0 }];
      do {
        await setTimeout(5);
        page = await call('bash_output', { job, offset: page.nextOffset });
        seen += page.output;
        if (page.size === before + cut) await workspace.writeFile('go', '');
      } while (page.status === 'running' || page.truncated);
      expect(seen).toBe(`${filler(before, line)}[redacted] end`);
    }),
    { numRuns: 25 },
  );
});

test('nor does colour in the middle of a secret hide it', async () => {
  const { workspace, see } = await setUp();
  await workspace.writeFile('a', TOKEN);
  expect(await see('bash', { command: 'grep --color=always Ą a' })).toBe('[redacted]');
});
