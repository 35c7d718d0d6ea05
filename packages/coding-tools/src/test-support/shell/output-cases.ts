import { expect, test } from 'vitest';
import { setUpShell, until } from './set-up-shell.ts';

export function outputCases(open) {
  test('the model sees the final plain text, and the log keeps the bytes', async () => {
    const { bash, text } = await setUpShell(open);
    const result = await bash(String.raw`printf '\033[31mred\033[0m\n10%%\r50%%\r\033[K100%%\r\nab\bc\n'`);
    expect(result.stdout).toBe('red\n100%\nac\n');
    expect(await text(result.stdoutLog)).toBe('\x1b[31mred\x1b[0m\n10%\r50%\r\x1b[K100%\r\nab\bc\n');
    expect((await bash(String.raw`printf '50%%\033[2K\033[1G100%%'`)).stdout).toBe('100%');
  });

  test('a long stream shows its two ends in whole characters, and its log has all of it', async () => {
    const { bash, text, call } = await setUpShell(open);
    const result = await bash('echo first; yes 😀😀😀 | head -n 250000; echo last');
    const whole = `first\n${'😀😀😀\n'.repeat(250_000)}last\n`;
    expect(result).toMatchObject({ stdoutTruncated: true, stdoutBytes: 3_250_011, stderrTruncated: false });
    const [head, tail] = result.stdout.split(/\n\[\d+ bytes left out.*\]\n/);
    expect(whole.startsWith(head) && whole.endsWith(tail) && result.stdout.isWellFormed()).toBe(true);
    expect([head, tail].map((part) => Math.ceil(Buffer.byteLength(part) / 4))).toEqual([2048, 6144]);
    expect((await text(result.stdoutLog)) === whole).toBe(true);
    expect((await call('read_file', { path: result.stdoutLog, offset: 250_002 })).content).toContain('last');
  });

  test('a command that passes the limit on its log is ended', async () => {
    const { bash, bytes } = await setUpShell(open, {}, { outputLogMaxBytes: 100_000 });
    const result = await bash('yes >&2');
    expect(result).toMatchObject({ outputCapped: true, timedOut: false, stderrBytes: 100_000 });
    expect((await bytes(result.stderrLog)).length).toBe(100_000);
    expect(await bash('yes | head -c 100000')).toMatchObject({ outputCapped: false, exitCode: 0 });
  });

  test('output is shown while the command runs, and is logged where the call says', async () => {
    const { call, workspace } = await setUpShell(open);
    let shown = '';
    const context = { onOutput: (text) => (shown += text), outputDirectory: `${workspace.scratch}/mine` };
    const result = call(
      'bash',
      { command: 'echo one; until [ -e go ]; do sleep 0.05; done; echo two' },
      context,
    );
    await until(() => expect(shown).toBe('one\n'));
    await workspace.writeFile('go', '');
    expect((await result).stdoutLog).toContain('/mine/');
    expect(shown).toBe('one\ntwo\n');
  });

  test('a log that cannot be written costs no output', async () => {
    const { call, workspace } = await setUpShell(open, { file: '' });
    const context = { outputDirectory: `${workspace.root}/file` };
    const result = await call('bash', { command: 'yes | head -c 5000000; echo last' }, context);
    expect(result).toMatchObject({
      exitCode: 0,
      stdoutLog: undefined,
      stdout: expect.stringMatching(/last\n$/),
    });
  });
}
