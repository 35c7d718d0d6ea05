import { Readable, Writable } from 'node:stream';
import { createJustBashSandbox } from '@ai-sdk/sandbox-just-bash';
import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FILE_CHECKS } from '../provider-suite/file-checks.ts';
import { PROCESS_CHECKS } from '../provider-suite/process-checks.ts';
import { openSandboxSession } from './open-sandbox-session.ts';

/** A session with real processes that take input, as a provider of virtual machines has. */
async function hostSession() {
  const host = await openLocalWorkspace(temporaryFolder());
  onTestFinished(() => host.dispose());
  return {
    run: ({ command }) => host.exec(['sh', '-c', command]),
    readBinaryFile: async ({ path }) => ((await host.stat(path)) ? host.readBytes(path) : null),
    writeBinaryFile: ({ path, content }) => host.writeFile(path, content),
    async spawn({ command, workingDirectory, env }) {
      const { stdin, stdout, stderr, exited, kill } = await host.spawn(['sh', '-c', command], {
        cwd: workingDirectory,
        env,
      });
      const streams = {
        stdin: Writable.toWeb(stdin),
        stdout: Readable.toWeb(stdout),
        stderr: Readable.toWeb(stderr),
      };
      return { ...streams, wait: async () => ({ exitCode: await exited }), kill };
    },
  };
}

const justBash = async () => (await createJustBashSandbox().createSession()).restricted();

async function setUp(makeSession) {
  const session = await makeSession();
  const workspace = await openSandboxSession(session);
  onTestFinished(() => workspace.dispose());
  const tools = codingTools(workspace);
  return { session, workspace, call: (name, input) => tools[name].execute(input, {}) };
}

test('a session with real processes passes the checks of a provider', async () => {
  const { workspace } = await setUp(hostSession);
  for (const check of Object.values({ ...FILE_CHECKS, ...PROCESS_CHECKS })) await check(workspace);
});

describe.each([
  ['real processes', hostSession],
  ['just-bash', justBash],
])('the tools on %s', (_name, makeSession) => {
  test('read, write and edit files, and stay in the root', async () => {
    const { call, workspace } = await setUp(makeSession);
    await workspace.writeFile("a b/it's.txt", Buffer.from('# Größe\r\nwidth=10\r\n', 'latin1'), {
      mode: 0o750,
    });
    await call('bash', { command: `ln -s "a b/it's.txt" link; ln -s /tmp out` });
    await call('edit_file', { path: 'link', oldString: '10', newString: '20' });
    expect(Buffer.from(await workspace.readBytes("a b/it's.txt")).toString('latin1')).toBe(
      '# Größe\r\nwidth=20\r\n',
    );
    expect(await workspace.stat('link')).toMatchObject({ type: 'file', size: 19, mode: 0o750 });
    await call('write_file', { path: 'new/größe.txt', content: 'größe\n' });
    expect((await call('read_file', { path: 'new/größe.txt' })).content).toContain('größe');
    await expect(call('write_file', { path: 'out/x', content: '' })).rejects.toThrow('outside the workspace');
    await expect(call('read_file', { path: 'new/none' })).rejects.toThrow('does not exist');
  });

  test('list and search', async () => {
    const { call, workspace } = await setUp(makeSession);
    const files = {
      'src/a.ts': 'one\nconst größe = 2;\n',
      'größe.md': '',
      '.gitignore': 'log\n',
      log: 'const',
      'node_modules/a.ts': 'const',
    };
    for (const [path, content] of Object.entries(files)) await workspace.writeFile(path, content);
    expect((await call('list_files', {})).files).toEqual(['.gitignore', 'größe.md', 'src/a.ts']);
    expect((await call('glob', { pattern: '**/*.ts' })).files).toEqual(['src/a.ts']);
    expect((await call('grep', { pattern: 'cons?t' })).matches).toEqual([
      { path: 'src/a.ts', line: 2, text: 'const größe = 2;' },
    ]);
  });

  test('run commands and jobs, and keep the folder and variables', async () => {
    const { call, workspace } = await setUp(makeSession);
    const first = await call('bash', {
      command: 'mkdir sub; cd sub; export A="größe $"; echo err >&2; false',
    });
    expect(first).toMatchObject({ exitCode: 1, stderr: 'err\n', cwd: `${workspace.root}/sub` });
    expect(await call('bash', { command: 'echo "$A"; exit 3' })).toMatchObject({
      stdout: 'größe $\n',
      exitCode: 3,
    });
    expect((await call('bash', { command: 'sleep 30', timeoutMs: 100 })).timedOut).toBe(true);
    const { job } = await call('bash', { command: 'pwd', background: true });
    const ended = { status: 'exited', output: `${workspace.root}/sub\n` };
    await expect.poll(() => call('bash_output', { job }), { timeout: 30_000 }).toMatchObject(ended);
    const sleeper = await call('bash', { command: 'sleep 30', background: true });
    expect((await call('bash_kill', { job: sleeper.job })).status).toBe('killed');
  });

  test('give a program its input', async () => {
    const { workspace } = await setUp(makeSession);
    expect((await workspace.exec(['sort'], { stdin: 'größe\na\n' })).stdout).toBe('a\ngröße\n');
  });

  test('dispose leaves the session and its root, and nothing else', async () => {
    const { session, workspace } = await setUp(makeSession);
    await workspace.writeFile('kept', 'kept');
    await workspace.dispose();
    expect((await session.run({ command: `cat kept; ls ${workspace.scratch}` })).stdout).toBe('kept');
    await expect(workspace.stat('kept')).rejects.toThrow('disposed of');
  });
});
