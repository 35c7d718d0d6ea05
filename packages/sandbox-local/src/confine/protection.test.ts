import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { hasBubblewrap, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen, onHost, openConfined } from './test-support/open-confined.ts';

const ARM = 'git config core.pager planted; touch .git/hooks/pre-commit';
const settingsOf = (folder) => onHost(folder, 'git config --local -l; ls .git/hooks');

async function open(script = ':') {
  const root = await temporaryProject({ a: '' }, { git: true });
  onHost(root, script);
  return { root, ...(await openConfined(root, { cacheDirectory: temporaryFolder() })) };
}

/** A job that sleeps until `go`, and then runs the script. */
async function startJob({ workspace, confinement }, script) {
  const report = confinement.watch();
  const job = await workspace.spawn(['sh', '-c', `echo >&2; read -r line; ${script}`]);
  await new Promise((resolve) => job.stderr.once('data', resolve));
  return async () => {
    job.stdin.end('\n');
    const output = await text(job.stdout);
    return { output, ...report({ exitCode: await job.exited, output }) };
  };
}

describe.skipIf(!hasBubblewrap())('under bubblewrap (skipped where it does not run)', () => {
  test('what the user makes while a job sleeps stays, and is closed to that job', async () => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const opened = await open();
    const settings = `${opened.root}/.kerf/settings.json`;
    const go = await startJob(opened, 'while [ -w .kerf ]; do sleep 0.02; done; cat .kerf/settings.json');
    // The job may not have gone to sleep yet, and until then what appears is taken for its own.
    await vi.waitFor(() => {
      vi.advanceTimersToNextTimer();
      mkdirSync(`${opened.root}/.kerf`, { recursive: true });
      writeFileSync(settings, 'mine');
      void opened.confinement.revision;
      expect(existsSync(settings)).toBe(true);
    }, 20_000);
    expect((await go()).output).toBe('mine');
  });

  test('an approved write stays while a job is busy, and what the job makes does not', async () => {
    const { root, workspace, confinement, run } = await open();
    const job = await workspace.spawn(['sh', '-c', 'echo; while :; do sleep 0.02; done']);
    await new Promise((resolve) => job.stdout.once('data', resolve));
    await confinement.allow('.kerf/settings.json', 'write');
    await workspace.writeFile('.kerf/settings.json', 'mine');
    const { output } = await run('cat .kerf/settings.json; touch .git/config.worktree');
    expect([output, existsSync(`${root}/.git/config.worktree`)]).toEqual(['mine', false]);
  });

  test("a running job can't write git's config after the user has replaced it", async () => {
    const opened = await open();
    const go = await startJob(
      opened,
      'while [ -w .git/config ]; do sleep 0.02; done; echo planted >>.git/config; mv .git/config old',
    );
    onHost(opened.root, 'git config user.name One; git config user.name Two');
    await go();
    expect(readFileSync(`${opened.root}/.git/config`, 'utf8')).toMatch(/^(?!.*planted).*Two/s);
  });

  test('a socket that opens after a job has started is closed to it', async () => {
    const opened = await open();
    const go = await startJob(
      opened,
      'while [ -S host.sock ]; do sleep 0.02; done; test -c host.sock && echo closed',
    );
    await listen(createServer(), `${opened.root}/host.sock`);
    expect((await go()).output).toBe('closed\n');
  });

  test.each([
    ['a new repository', 'git init -q deep/sub'],
    [
      'one whose git directory lies in a build folder',
      'mkdir -p deep dist; git init -q --separate-git-dir dist/git deep/sub',
    ],
  ])('%s in a subfolder keeps no hooks or programs, and can be removed', async (_, make) => {
    const { root, run } = await open();
    const hooks = '"$(git rev-parse --git-dir)/hooks"';
    for (const first of [`${make}; git -C deep/sub remote add origin ../other;`, '']) {
      const { explanation } = await run(
        `${first} cd deep/sub; git config core.pager planted; touch ${hooks}/pre-commit`,
      );
      expect(explanation).toContain('was moved to');
      const settings = onHost(`${root}/deep/sub`, `git config --local -l; ls ${hooks}`);
      expect(settings).not.toMatch(/planted|pre-commit\n/);
      expect(settings).toContain('remote.origin.url=../other');
    }
    expect((await run('rm -rf deep; ls -d deep 2>/dev/null')).output).toBe('');
  });

  test('a plain clone and a linked worktree are left as they are', async () => {
    const { root, run } = await open('git config core.pager mine');
    const { explanation } = await run('git clone -q . copy && git worktree add -q linked');
    expect([explanation, settingsOf(root)]).toEqual([undefined, expect.stringContaining('mine')]);
  });

  test("the user's repository in a subfolder keeps its hooks and config, and takes commits", async () => {
    const { root, run } = await open(
      'git init -q sub; cd sub; git config core.pager mine; touch .git/hooks/mine',
    );
    const before = settingsOf(`${root}/sub`);
    const { output } = await run(
      `cd sub; { ${ARM}; mv .git old; } 2>/dev/null; git -c user.name=A -c user.email=a@a.test commit -q --allow-empty -m One && echo done`,
    );
    expect([output, settingsOf(`${root}/sub`)]).toEqual(['done\n', before]);
  });

  test('what a job has left is disarmed when the workspace closes', async () => {
    const { root, workspace } = await open();
    const job = await workspace.spawn(['sh', '-c', `git init -q sub; cd sub; ${ARM}; echo; read -r line`]);
    await new Promise((resolve) => job.stdout.once('data', resolve));
    await workspace.dispose();
    expect(settingsOf(`${root}/sub`)).not.toMatch(/planted|pre-commit\n/);
  });
});
