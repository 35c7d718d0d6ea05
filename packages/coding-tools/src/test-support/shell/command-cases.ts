import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setUpShell } from './set-up-shell.ts';

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

export function commandCases(open) {
  test('a command gives its streams, its exit code and its folder', async () => {
    const { bash, see, text, workspace } = await setUpShell(open);
    const command = 'printf größe; echo one >&2; echo two > /dev/stderr; exit 3';
    const result = await bash(command);
    expect(result).toEqual({
      exitCode: 3,
      stdout: 'größe',
      stderr: 'one\ntwo\n',
      stdoutTruncated: false,
      stderrTruncated: false,
      stdoutBytes: 7,
      stderrBytes: 8,
      stdoutLog: expect.stringContaining(workspace.scratch),
      stderrLog: expect.stringContaining(workspace.scratch),
      cwd: workspace.root,
      outputCapped: false,
      timedOut: false,
      durationMs: expect.any(Number),
    });
    expect(await text(result.stderrLog)).toBe('one\ntwo\n');
    expect(await text((await bash('true')).stdoutLog)).toBe('');
    expect(await see('bash', { command })).toBe('größe\n[stderr]\none\ntwo\n[Exit code 3]');
  });

  test('the folder and exported variables last, however the command ends', async () => {
    const { bash, workspace } = await setUpShell(open, { 'sub/a': '' });
    const first = await bash(`trap 'echo bye' EXIT; cd sub; export A=1; set -u; exit 3`);
    expect(first).toMatchObject({ exitCode: 3, stdout: 'bye\n', cwd: `${workspace.root}/sub` });
    expect((await bash('ls; echo "$A|$B"')).stdout).toBe('a\n1|\n');
    expect((await bash('set -e; cd -; unset A HOME; false; echo no')).exitCode).toBe(1);
    await bash('(cd sub; export A=inner; exit 1); exec true');
    expect((await bash('ls; env | grep -E "^(A|HOME)="')).stdout).toBe('sub\n');
  });

  test('any text survives as a command, as output and as a variable', async () => {
    const { bash } = await setUpShell(open);
    const piece = fc.constantFrom(
      ...`'"\\$\`\n\t !*#;é😀\x01`,
      '$(x)',
      '\nexport B=1\n',
      '\ndeclare -x B="1"\n',
      'EOF',
    );
    const text = fc.array(piece).map((pieces) => pieces.join(''));
    await fc.assert(
      fc.asyncProperty(text, text, fc.nat(255), async (value, stderr, exitCode) => {
        const first = await bash(
          `export A=${quote(value)}; printf %s ${quote(stderr)} >&2; exit ${exitCode}`,
        );
        expect(first).toMatchObject({ stdout: '', stderr, exitCode });
        expect(await bash('printf %s "$A$B"')).toMatchObject({ stdout: value, stderr: '', exitCode: 0 });
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  });

  test('nothing that a command does breaks the next', async () => {
    const { bash } = await setUpShell(open);
    await bash('export KEPT=yes');
    for (const command of [
      'if',
      'echo "unclosed',
      'cat <<EOF',
      'exec >&- 2>&- <&-',
      'exec 3>x 4>x 5>x 9>x; exec true',
      'set -euxvC; IFS=x; PS4=x; umask 777',
      'ulimit -f 0; ulimit -n 5',
      'printf() { :; }; pwd() { :; }; cd() { :; }; alias echo=false',
      'readonly KEPT; export UID; break; return',
      'kill $$',
      'kill -9 $$; sleep 100',
      `trap 'kill 0' EXIT`,
      'set; printf "\\300"',
      'export HUGE=$(yes | head -c 300000)',
      'mkdir gone; cd gone; rmdir ../gone',
    ]) {
      await bash(command);
      const next = await bash('env | grep ^KEPT=');
      expect(next, command).toMatchObject({ exitCode: 0, stdout: 'KEPT=yes\n', stderr: '' });
    }
    await bash('export PATH=/nowhere');
    expect((await bash('echo $PATH')).stdout).toBe('/nowhere\n');
  });

  test('a folder or the scratch folder removed between calls is survived', async () => {
    const { bash, workspace } = await setUpShell(open, { 'sub/a': '' });
    await bash('cd sub');
    await workspace.remove('sub', { recursive: true });
    expect(await bash('true')).toMatchObject({
      cwd: workspace.root,
      stderr: expect.stringContaining('gone'),
    });
    await bash(`rm -rf ${quote(workspace.scratch)}/*`);
    await bash('export A=1');
    expect((await bash('echo $A')).stdout).toBe('1\n');
  });

  test("commands called at once run at once, and keep each other's changes", async () => {
    const { bash, sh } = await setUpShell(open, { 'sub/a': '' });
    await sh('mkfifo meeting');
    const [heard] = await Promise.all([
      bash('cat meeting; export A=1'),
      bash('echo met > meeting; cd sub; export B=2'),
    ]);
    expect(heard.stdout).toBe('met\n');
    expect((await bash('ls; echo $A$B')).stdout).toBe('a\n12\n');
  });

  test('nothing waits for input, a pager or an editor', async () => {
    const { bash } = await setUpShell(open);
    expect(await bash('read x; echo $?; cat')).toMatchObject({ stdout: '1\n', timedOut: false });
    if ((await bash('git --version')).exitCode !== 0) return;
    const result =
      await bash(`set -e; git init -q; git config user.name A; git config user.email a@example.com
      git config core.pager 'sleep 100'; git config core.editor 'sleep 100'
      git commit -q --allow-empty -m First; git commit -q --allow-empty --amend; git -p log --format=%s`);
    expect(result).toMatchObject({ exitCode: 0, stdout: 'First\n' });
  });

  test('cwd is a folder inside the root, and a call says where it would start', async () => {
    const { bash, describe, workspace } = await setUpShell(open, { "it's\n/a": '' });
    const cwd = `${workspace.root}/it's\n`;
    expect(await bash('ls', { cwd: "/workspace/it's\n" })).toMatchObject({ stdout: 'a\n', cwd });
    expect((await describe('bash', { command: 'ls' })).requests).toEqual([
      { action: 'shell', resource: 'ls', cwd },
    ]);
    await expect(bash('ls', { cwd: '..' })).rejects.toThrow('outside the workspace');
    await expect(bash('ls', { cwd: 'none' })).rejects.toThrow('does not exist');
    await expect(bash('ls', { cwd: "it's\n/a" })).rejects.toThrow('not a folder');
    await expect(bash('a\0b')).rejects.toThrow('NUL');
    await expect(bash('ls', { timeoutMs: 1_800_001 })).rejects.toThrow('timeoutMs');
  });
}
