import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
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

  test.each([
    ['.kerf/settings.json', 'mkdir made; echo mine >made/settings.json; mv made .kerf'],
    ['sub/.git/hooks/pre-commit', 'git init -q sub; echo mine >sub/.git/hooks/pre-commit'],
  ])('the user who makes %s while a job is busy is told how to put it back', async (path, make) => {
    const { root, workspace, confinement, run } = await open();
    const warnings = [];
    confinement.sendWarningsTo((text) => warnings.push(text));
    const job = await workspace.spawn(['sh', '-c', 'echo; while :; do sleep 0.002; done']);
    await new Promise((resolve) => job.stdout.once('data', resolve));
    // A command that starts and ends counts as activity, however the job is scheduled.
    const whileBusy = async (script) => {
      const report = confinement.watch();
      const child = await workspace.spawn(['sh', '-c', 'echo; read -r line']);
      onHost(root, script);
      child.stdin.end();
      report({ exitCode: await child.exited, output: '' });
      await run(':');
    };
    await whileBusy(make);
    expect([warnings.length, existsSync(`${root}/${path}`)]).toEqual([1, false]);
    await whileBusy(warnings[0].split('put it back with: ')[1]);
    await run(`echo planted >>${path}`);
    expect([warnings.length, readFileSync(`${root}/${path}`, 'utf8')]).toEqual([1, 'mine\n']);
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

  test('a command that starts and ends between two looks at the sandbox is not taken for the user', async () => {
    const { root, run } = await open();
    await run(':');
    // By now the sandbox has been seen at rest.
    await setTimeout(300);
    await run(`git init -q sub; cd sub; ${ARM}`);
    expect(settingsOf(`${root}/sub`)).not.toMatch(/planted|pre-commit\n/);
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

  test('past the repositories that are mounted, what a command changes is moved out and the rest stays', async () => {
    const { root, workspace, run } = await open(
      'for n in $(seq 100); do git init -q --template= $n; done; git init -q deep/sub; touch deep/sub/.git/hooks/mine',
    );
    await run(`cd deep/sub; git remote add origin ../other; ${ARM}`);
    await workspace.dispose();
    expect(settingsOf(`${root}/deep/sub`)).toMatch(/^(?!.*(planted|pre-commit\n)).*origin\.url.*\nmine\n/s);
  });

  test('a later session may remove what a command cloned, unless the user has given it hooks', async () => {
    const root = await temporaryProject({ a: '' }, { git: true });
    const options = { cacheDirectory: temporaryFolder() };
    const first = await openConfined(root, options);
    await first.run('for name in one two kept; do git clone -q . $name; done; git worktree add -q linked');
    await first.workspace.dispose();
    onHost(root, 'touch kept/.git/hooks/mine');
    const { run } = await openConfined(root, options);
    const { output } = await run(
      `rm -rf one && git worktree remove linked && mv two moved && cd moved && ${ARM}; rm ../kept/.git/hooks/mine 2>/dev/null`,
    );
    expect([output, onHost(root, 'ls')]).toEqual(['', 'a\nkept\nmoved\n']);
    expect(settingsOf(`${root}/moved`)).not.toMatch(/planted|pre-commit\n/);
    expect(settingsOf(`${root}/kept`)).toContain('mine');
  });

  test("an ignored repository with no hooks, as a test leaves, may be removed, and the user's others are protected", async () => {
    const { root, run } = await open(
      'echo tmp/ >.gitignore; for name in tmp/left tmp/mine sub; do git init -q $name; done; touch tmp/mine/.git/hooks/mine',
    );
    await run('rm -rf tmp; git -C sub remote add origin ../other');
    expect(onHost(root, 'ls tmp; ls tmp/mine/.git/hooks/mine; git -C sub remote')).toBe(
      'mine\ntmp/mine/.git/hooks/mine\n',
    );
  });

  test("the user's worktree inside the project takes commits, and can't be pointed elsewhere", async () => {
    const { root, run } = await open('git worktree add -q linked');
    const links = 'linked/.git .git/worktrees/linked/commondir';
    const before = onHost(root, `cat ${links}`);
    const { output } = await run(
      `echo x | tee ${links} >/dev/null 2>&1; git -C linked -c user.name=A -c user.email=a@a.test commit -q --allow-empty -m One`,
    );
    expect([output, onHost(root, `cat ${links}`)]).toEqual(['', before]);
  });

  test('a repository that a job is making is judged whole, though other things happen meanwhile', async () => {
    const root = temporaryFolder();
    const opened = await openConfined(root);
    const report = opened.confinement.watch();
    const job = await opened.workspace.spawn([
      'sh',
      '-c',
      `mkdir .git; echo; read -r line; git init -q; ${ARM}`,
    ]);
    await new Promise((resolve) => job.stdout.once('data', resolve));
    await opened.confinement.allow(temporaryFolder(), 'write');
    job.stdin.end('\n');
    report({ exitCode: await job.exited, output: '' });
    expect(settingsOf(root)).toMatch(/^(?!.*(planted|pre-commit\n))core\.repositoryformatversion/s);
  });

  test('what a job has left is disarmed when the workspace closes', async () => {
    const { root, workspace } = await open();
    const job = await workspace.spawn(['sh', '-c', `git init -q sub; cd sub; ${ARM}; echo; read -r line`]);
    await new Promise((resolve) => job.stdout.once('data', resolve));
    await workspace.dispose();
    expect(settingsOf(`${root}/sub`)).not.toMatch(/planted|pre-commit\n/);
  });
});
