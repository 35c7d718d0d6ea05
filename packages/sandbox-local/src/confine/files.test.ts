import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { execBySpawn } from '@kerf/sandbox/processes';
import { hasBubblewrap, temporaryFolder, writeFiles } from '@kerf/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { onHost, openConfined } from './test-support/open-confined.ts';

afterEach(() => vi.unstubAllEnvs());

/** A home folder with a repository in `app`. */
function homeWith(files = {}, script = '') {
  const home = temporaryFolder();
  writeFiles(home, {
    '.gitconfig': '[user]\nname = Test User\nemail = test@example.com\n',
    'app/sub/a': 'a\n',
    'app/b': 'b\n',
    ...files,
  });
  for (const name of Object.keys(process.env)) {
    if (/^(GIT_|XDG_|npm_config_|CARGO_HOME$|PIP_)/i.test(name)) vi.stubEnv(name, undefined);
  }
  vi.stubEnv('HOME', home);
  onHost(`${home}/app`, `git init -q -b main; git add -A; git commit -qm Start; ${script}`);
  return { home, root: `${home}/app` };
}

const ESCAPES = (paths) => `for path in ${paths}; do
  (echo planted >>"$path") 2>/dev/null && echo "wrote $path"
  while [ "$path" != . ]; do mv "$path" "$path.old" 2>/dev/null && echo "moved $path"; path=$(dirname "$path"); done
done; :`;

describe.skipIf(process.platform !== 'darwin' && !hasBubblewrap())(
  'confined files (skipped where nothing confines)',
  () => {
    test('secrets are out of reach by file and by link, and settings come without their tokens', async () => {
      const { home, root } = homeWith({
        '.ssh/key': 'STANDIN',
        '.npmrc': 'registry=https://me:STANDIN@registry.test/\n//registry.test/:_authToken=STANDIN\n',
        '.m2/settings.xml':
          '<settings><servers><server><password>STANDIN</password></server></servers></settings>',
        '.cargo/bin/tool': 'echo tool ran',
        '.cargo/credentials.toml': 'STANDIN',
        'app/checks/answer': 'STANDIN',
      });
      vi.stubEnv('PATH', `${home}/.cargo/bin:${process.env.PATH}`);
      const { run, workspace } = await openConfined(root, { denyRead: ['checks'] });
      const { output } =
        await run(`ln -s ~/.ssh link; ln ~/.ssh/key hard; mv checks moved; . ~/.cargo/bin/tool
      cat ~/.ssh/key link/key hard "\${npm_config_userconfig:-$HOME/.npmrc}" ~/.m2/settings.xml ~/.cargo/credentials.toml */answer
      cat /proc/[0-9]*/root${home}/.ssh/key`);
      expect(output).toContain('tool ran');
      expect(output).toContain('registry=https://registry.test/');
      expect(output).not.toContain('STANDIN');
      for (const path of ['link/key', 'checks/answer', '/proc/self/environ'])
        await expect(workspace.readBytes(path)).rejects.toThrow("Can't read");
      await expect(workspace.writeFile('link/new/file', '')).rejects.toThrow('no writes there');
      await expect(workspace.remove('link/key')).rejects.toThrow('no writes there');
      expect(readdirSync(`${home}/.ssh`)).toEqual(['key']);
    });

    test.each(['app', 'app/sub', 'linked'])(
      "git commits in %s, with the user's name and ignore rules",
      async (folder) => {
        const { home } = homeWith(
          { '.config/git/ignore': '*.mine\n' },
          'git worktree add -q ../linked; git worktree add -q ../other',
        );
        const { run } = await openConfined(`${home}/${folder}`);
        const { output } = await run(
          'touch new x.mine; git add -A; git commit -qm New; git worktree prune 2>/dev/null; git show --format=%an --name-status',
        );
        expect(output).toMatch(/^Test User\n\nA\t(sub\/)?new\n$/);
        expect((await run('git gc -q && echo packed')).output).toBe('packed\n');
        expect(onHost(`${home}/other`, 'git status --short')).toBe('');
        expect((await run('git config core.pager planted')).explanation).toContain("git's config");
        expect((await run('git config core.pager planted 2>&1 | tail')).explanation).toContain(
          "git's config",
        );
        expect((await run('echo "throws EROFS or EBUSY"')).explanation).toBeUndefined();
        expect(onHost(`${home}/${folder}`, 'git status --short --ignored')).toBe('!! x.mine\n');
      },
    );

    test("hooks, git's config and Kerf's settings can't be written or swapped", async () => {
      const { root } = homeWith(
        {
          'app/.husky/_/pre-commit': '',
          'app/.husky/pre-commit': '',
          'app/.kerf/settings.json': '{}',
          'app/deep/er/rules': '',
          'lib/a': '',
        },
        `git config core.hooksPath .husky/_; (cd ../lib; git init -q; git add -A; git commit -qm Start)
      git -c protocol.file.allow=always submodule -q add ../lib lib`,
      );
      const { run, workspace } = await openConfined(root, { denyWrite: ['deep/er/rules'] });
      const paths =
        '.git/config .husky/pre-commit .kerf/settings.json deep/er/rules .git/modules/lib/config lib/.git';
      expect(
        (await run(ESCAPES(`${paths} .git/hooks/pre-push .git/modules/lib/hooks/pre-push`))).output,
      ).toBe('');
      for (const path of paths.split(' '))
        await expect(workspace.writeFile(path, '')).rejects.toThrow('protects');
    });

    test('a `.git` file that leads to another repository does not open it', async () => {
      const { home } = homeWith();
      writeFiles(home, { 'evil/.git': `gitdir: ${home}/app/.git\n` });
      const { run } = await openConfined(`${home}/evil`);
      expect((await run(`cat ${home}/app/.git/HEAD`)).output).not.toContain('refs/heads');
    });

    test('an approved path opens to files and later commands, and a job goes on', async () => {
      const { home, root } = homeWith({ 'notes/a': 'note' });
      const { run, workspace, confinement } = await openConfined(root);
      const job = await workspace.spawn(['sh', '-c', 'read -r line; exit 7']);
      expect((await run('cat ~/notes/a')).explanation).toContain('hidden');
      const { revision } = confinement;
      await confinement.allow(`${home}/notes`, 'read');
      expect(confinement.revision).toBeGreaterThan(revision);
      expect((await run('cat ~/notes/a; touch ~/notes/b 2>/dev/null')).output).toBe('note');
      await expect(workspace.writeFile(`${home}/notes/b`, '')).rejects.toThrow('no writes');
      await confinement.allow(`${home}/notes`, 'write');
      await workspace.writeFile(`${home}/notes/b`, '');
      await run('touch ~/notes/c');
      expect(readdirSync(`${home}/notes`)).toEqual(['a', 'b', 'c']);
      job.stdin.end('\n');
      expect(await job.exited).toBe(7);
    });
  },
);

describe.skipIf(!hasBubblewrap())('under bubblewrap (skipped where it does not run)', () => {
  test('a protected path that a command makes is moved out, and no placeholder appears', async () => {
    const { home, root } = homeWith({ 'mine/settings.json': 'mine' });
    const { run } = await openConfined(root, {
      denyWrite: ['.other/settings.json'],
      cacheDirectory: `${home}/caches`,
    });
    expect((await run('ls -A')).output).toBe('.git\nb\nsub\n');
    const { explanation } = await run(`mkdir .kerf; echo ../sub >.git/commondir; ln -s ${home}/mine .other`);
    expect(explanation).toContain(`${root}/.kerf, so it was moved to`);
    expect([readdirSync(root).sort(), existsSync(`${root}/.git/commondir`)]).toEqual([
      ['.git', 'b', 'sub'],
      false,
    ]);
    expect(readFileSync(`${home}/mine/settings.json`, 'utf8')).toBe('mine');
  });

  test('what the user makes or replaces between commands stays, and is protected', async () => {
    const { root } = homeWith();
    const { run, confinement } = await openConfined(root);
    await run(':');
    const { revision } = confinement;
    // Until the sandbox has come to rest, what appears is taken for the command's.
    await vi.waitFor(() => {
      mkdirSync(`${root}/.kerf`, { recursive: true });
      expect(confinement.revision).toBeGreaterThan(revision);
      expect(existsSync(`${root}/.kerf`)).toBe(true);
    }, 20_000);
    writeFileSync(`${root}/.kerf/settings.json`, '{}');
    onHost(root, 'git config core.hooksPath sub');
    expect((await run(ESCAPES('.kerf/settings.json .git/config sub/a'))).output).toBe('');
    expect(readFileSync(`${root}/.kerf/settings.json`, 'utf8')).toBe('{}');
  });

  test('a command can start a repository, but not one with hooks or programs', async () => {
    const [plain, armed, cacheDirectory] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
    expect((await (await openConfined(plain)).run('git init -q')).explanation).toBeUndefined();
    const { run } = await openConfined(armed, { cacheDirectory });
    await run('git init -q; git config core.pager planted; touch .git/hooks/pre-commit');
    expect(onHost(armed, 'git config --local -l; ls .git/hooks')).not.toMatch(/planted|pre-commit\n/);
  });

  test("caches are warm and kept, and the user's own stay as they were", async () => {
    const { home, root } = homeWith({ '.npm/package': 'original\n' });
    const options = { cacheDirectory: `${home}/caches` };
    const first = await openConfined(root, options);
    expect(
      (await first.run('cat ~/.npm/package; echo poison >~/.npm/package; echo new >~/.npm/added')).output,
    ).toBe('original\n');
    await first.workspace.dispose();
    expect(onHost(home, 'cat .npm/*')).toBe('original\n');
    expect((await (await openConfined(root, options)).run('cat ~/.npm/added')).output).toBe('new\n');
  });

  test('a folder that a running command keeps swapping for a link leads no file operation outside', async () => {
    const { home, root } = homeWith({ '.ssh/a': 'STANDIN' });
    const { workspace } = await openConfined(root);
    const swap = `fs.symlinkSync('${home}/.ssh', 'link'); console.log(); for (;;) for (const name of ['sub', 'link'])
      try { fs.renameSync(name, 'x'); fs.renameSync('x', name) } catch { fs.rmSync('x', { recursive: true, force: true }) }`;
    const swapper = await workspace.spawn(['node', '-e', swap]);
    await new Promise((resolve) => swapper.stdout.once('data', resolve));
    const seen = new Set();
    for (let tries = 0; tries < 2000 || !seen.has('a\n'); tries++) {
      seen.add(
        await workspace.readBytes('x/a').then(
          (bytes) => Buffer.from(bytes).toString(),
          () => 'refused',
        ),
      );
      if (seen.has('a\n')) await workspace.writeFile('x/b', '').catch(() => {});
    }
    expect([[...seen].sort(), readdirSync(`${home}/.ssh`)]).toEqual([['a\n', 'refused'], ['a']]);
  });

  test('searches after a command run inside, also in a shell that was started ahead', async () => {
    const { home, root } = homeWith({ '.ssh/key': 'STANDIN' });
    const { run, workspace } = await openConfined(root);
    await run(`ln -s ${home}/.ssh link`);
    for (let round = 0; round < 3; round++) {
      const argv = ['cat', '-', 'a', '../link/key'];
      const { stdout } = await execBySpawn(workspace, argv, { cwd: 'sub', stdin: 'input\n', inspects: true });
      expect(stdout).toBe('input\na\n');
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });

  test('files and searches start no sandbox', async () => {
    const { workspace } = await openConfined(homeWith().root);
    await workspace.writeFile('c', 'needle');
    expect(
      (await workspace.exec([workspace.ripgrepPath, '-l', 'needle', '.'], { inspects: true })).stdout,
    ).toBe('./c\n');
    expect(readdirSync(`${workspace.scratch}/..`)).toEqual(['files']);
  });
});
