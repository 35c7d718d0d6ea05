import { describe, expect, test } from 'vitest';
import { type Files, type OpenWorkspace, setUp } from './tool-cases.ts';

const COMMIT = 'git -c user.name=Test -c user.email=test@example.com commit -q -m Start';
const START = `git init -q; git add -A -f; ${COMMIT}`;

/** The part of `searchCases` that needs git. */
export function gitCases(open: OpenWorkspace) {
  const repository = async (files: Files) => {
    const made = await setUp(open, files);
    await made.sh(START);
    return made;
  };

  describe('a repository', () => {
    test('tracked files count even when ignored, nested repositories too, and deleted files do not', async () => {
      const { call, sh } = await repository({
        '.gitignore': '*.log\n',
        'a.log': 'needle\n',
        gone: 'needle\n',
      });
      await sh(`rm gone; mkdir -p inner/deep; cd inner; echo needle >deep/b; ${START}; echo needle >c.log`);
      const files = ['a.log', 'inner/c.log', 'inner/deep/b'];
      expect((await call('list_files', {})).files).toEqual(['.gitignore', ...files]);
      expect((await call('list_files', { path: 'inner/deep' })).files).toEqual(['inner/deep/b']);
      expect((await call('grep', { pattern: 'needle' })).matches.map(({ path }) => path)).toEqual(files);
      expect((await call('git_diff', { path: 'inner' })).diff).toContain('+++ b/inner/c.log');
    });

    test('git_diff shows an untracked file as new, and changes nothing in .git', async () => {
      const { call, sh, bytes } = await repository({ old: 'one\n', same: 'same\n', 'shop/s': '' });
      await sh('echo two >old; echo same >same; echo new >"größe"; echo sku >"shop/[sku]"; echo s >shop/s');
      const state = async () => [await bytes('.git/index'), await sh('find .git')];
      const before = await state();
      const { status, diff, truncated } = await call('git_diff', {});
      expect(status).toBe(' M old\n M shop/s\n?? größe\n?? shop/[sku]\n');
      expect(diff).toMatch(/-one\n\+two\n.*new file mode 100644.*\+\+\+ b\/größe\n@@ -0,0 \+1 @@\n\+new\n/s);
      expect(truncated).toBe(false);
      expect((await call('git_diff', { path: 'shop/[sku]' })).status).toBe('?? shop/[sku]\n');
      expect(await state()).toEqual(before);
    });

    test('git_diff shows what is staged, also before the first commit', async () => {
      const { call, sh } = await setUp(open, { a: 'staged\n', b: 'loose\n' });
      await sh('git init -q; git add a');
      const { diff } = await call('git_diff', { staged: true });
      expect([diff.includes('+staged'), diff.includes('+loose')]).toEqual([true, false]);
    });

    test('git_diff leaves out what may not be read, and what a link leads to', async () => {
      const { call, sh } = await repository({ '.env': 'KEY=old\n', a: 'one\n' });
      await sh('echo KEY=new >.env; echo KEY=more >.env.local; echo two >a; ln -s .env link');
      const context = { mayRead: (path: string) => !path.startsWith('.env') };
      const { diff } = await call('git_diff', {}, context);
      expect([diff.includes('+two'), diff.includes('KEY')]).toEqual([true, false]);
      await sh('git add -A');
      expect((await call('git_diff', { staged: true }, context)).diff).not.toContain('KEY');
    });

    test('a long diff is cut', async () => {
      const { call, workspace } = await repository({ a: '' });
      await workspace.writeFile('b', '😀😀😀\n'.repeat(100_000));
      const { diff, truncated } = await call('git_diff', {});
      expect([truncated, diff.length > 60_000 && diff.length <= 65_536, diff.isWellFormed()]).not.toContain(
        false,
      );
    });

    test('looking runs none of its code', async () => {
      const { call, sh, workspace } = await repository({
        a: 'one\n',
        '.gitattributes': '* filter=x diff=x\n',
      });
      const [program, mark] = [`${workspace.root}/.git/hooks/post-index-change`, `${workspace.scratch}/ran`];
      // A confined command could plant none of this.
      const planter = workspace.confinement?.unconfined ?? workspace;
      await planter.writeFile(program, `#!/bin/sh\necho "$0 $*" >>${mark}\nexit 1\n`, { mode: 0o755 });
      const keys = 'core.fsmonitor core.pager filter.x.clean diff.x.textconv diff.x.command diff.external';
      const script = `mkdir sub; cd sub; cp ../a ../.gitattributes .; ${START}; cd ..; git add sub
        git -C sub config filter.y.clean ${program}; echo '* filter=y' >sub/.gitattributes; echo two >sub/a
        for key in ${keys}; do git config $key ${program}; done
        git config hook.x.command ${program}; git config hook.x.event post-index-change
        echo two >a; echo new >b`;
      await planter.exec(['sh', '-c', script]);
      await workspace.remove(mark);
      expect((await call('git_diff', {})).diff).toContain('+two');
      await call('git_diff', { staged: true });
      await call('grep', { pattern: 'two' });
      await call('list_files', {});
      expect(await workspace.stat(mark)).toBeUndefined();
      await sh('git status || :');
      expect(await workspace.stat(mark)).toBeDefined();
    });
  });
}
