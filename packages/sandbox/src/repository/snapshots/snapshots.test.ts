import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryFolder, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSnapshots, releaseSnapshots } from './snapshots.ts';
import { trackChanges } from './track-changes.ts';

const shell = (cwd: string, script: string, input?: string) =>
  execSync(`set -e; ${script}`, { cwd, input, encoding: 'latin1', stdio: 'pipe' });
/** Every file's name, kind, executable bit and bytes. */
const stateOf = (folder: string) =>
  shell(
    folder,
    `find . -name .git -prune -o -type l -print -exec readlink {} ';' -o -type f -exec cksum {} ';' -perm -100 -print | sort`,
  );

async function open(root: string, options = {}) {
  const workspace = await openLocalWorkspace(root);
  onTestFinished(() => workspace.dispose());
  const snapshots = openSnapshots(workspace, options);
  return {
    workspace,
    snapshots,
    async turn(script: string) {
      const tracker = trackChanges(workspace, options);
      await tracker.beforeWrite();
      shell(root, script);
      const result = await tracker.finish({ binary: true });
      const saveTo = `${temporaryFolder()}/saved`;
      const undo = (force = false) =>
        snapshots.revert({ before: result.before, after: result.after, force, saveTo });
      return { ...result, undo, tracker, names: result.files.map(({ change, path }) => `${change} ${path}`) };
    },
  };
}

const FILES = {
  '.gitattributes': '* text=auto eol=lf ident\n',
  '.gitignore': '*.log\n',
  crlf: '$Id$\r\nb\r\n',
  'folder/größe': 'old\n',
  latin: Buffer.from('Größe\n', 'latin1'),
  script: 'true\n',
};
const places = {
  'outside git': () => temporaryProject(FILES),
  'in git': () => temporaryProject(FILES, { git: true }),
  'in a subfolder': async () => {
    const inner = Object.entries(FILES).map(([path, content]) => [`sub/${path}`, content]);
    return `${await temporaryProject({ other: '', ...Object.fromEntries(inner) }, { git: true })}/sub`;
  },
  'in a folder that its repository ignores': async () => {
    const inner = Object.entries(FILES).map(([path, content]) => [`sub/${path}`, content]);
    return `${await temporaryProject({ '.gitignore': 'sub', ...Object.fromEntries(inner) }, { git: true })}/sub`;
  },
};

describe.each(Object.entries(places))('%s', (_, make) => {
  test("the diff holds only the task's changes, applies byte for byte, and is undone", async () => {
    const root = await make();
    shell(root, 'echo earlier >>script; mkdir inner; cd inner; git init -q; echo one >a');
    const { turn } = await open(root);
    const before = stateOf(root);
    const task = await turn(`printf 'c\\r\\n' >>crlf; printf '\\344\\n' >>latin; chmod +x script; rm -r folder
      printf '\\0\\1' >folder; ln -s crlf link; echo two >inner/a; : >./-empty`);
    expect(task.names).toEqual([
      'added -empty',
      'modified crlf',
      'added folder',
      'deleted folder/größe',
      'modified inner/a',
      'modified latin',
      'added link',
      'modified script',
    ]);
    const copy = await task.tracker.copyBefore();
    expect(stateOf(copy)).toBe(before);
    shell(copy, "git init -q; echo '* -text !eol -ident' >.git/info/attributes");
    execSync('git apply', { cwd: copy, input: task.diff, stdio: 'pipe' });
    expect(stateOf(copy)).toBe(stateOf(root));

    const { saved } = await task.undo();
    expect(stateOf(root)).toBe(before);
    expect(readFileSync(`${saved}/inner/a`, 'utf8')).toBe('two\n');
    await task.tracker.dispose();
    expect(existsSync(copy)).toBe(false);
  });

  test('a change of ignore rules neither adds nor deletes files', async () => {
    const root = await make();
    shell(root, 'mkdir logs; echo mine >logs/own.log');
    const before = stateOf(root);
    const task = await (await open(root)).turn(
      'echo script >.gitignore; echo more >>script; echo new >logs/new',
    );
    expect(task.names).toEqual(['modified .gitignore', 'added logs/new', 'modified script']);
    await task.undo();
    expect(stateOf(root)).toBe(before);
  });
});

test("the user's repository is neither changed nor run", async () => {
  const root = await temporaryProject({ a: 'one\n', '.gitattributes': '* filter=x diff=x' }, { git: true });
  for (const key of ['filter.x.clean', 'filter.x.smudge', 'diff.x.textconv', 'core.fsmonitor']) {
    await runGit(root, 'config', key, `touch ${root}/.git/ran #`);
  }
  const before = stateOf(`${root}/.git`);
  await (await (await open(root)).turn('echo two >a')).undo();
  expect(stateOf(`${root}/.git`)).toBe(before);
});

test('an undo stops at files changed since, leaves others alone, and saves what it replaces', async () => {
  const root = await temporaryProject({ a: 'one\n', b: 'one\n', 'c/d': 'one\n', other: '' });
  shell(root, 'chmod 640 a');
  const task = await (await open(root)).turn('echo two >a; echo two >b; rm -r c');
  const outside = temporaryFolder();
  shell(root, `echo mine >a; echo mine >other; ln -s ${outside} c`);
  const edited = stateOf(root);
  await expect(task.undo()).rejects.toMatchObject({ code: 'undo_conflict', message: /: a, c\.$/ });
  expect(stateOf(root)).toBe(edited);
  const { saved } = await task.undo(true);
  expect(shell(root, `cat a b c/d other ${saved}/a; ls ${outside}; find a -perm 640`)).toBe(
    'one\none\none\nmine\nmine\na\n',
  );
});

test('any run of changes is undone, turn by turn', async () => {
  const name = fc.constantFrom('a', 'a/b', 'a/b/c', '-d', 'e f/*', 'g\nh');
  const action = fc.constantFrom('echo $$ >"$f"', 'ln -s a "$f"', 'echo x >"$f"; chmod +x "$f"', ':');
  const step = fc.tuple(name, action).map(
    ([path, change]) => `f='./${path}'
      for above in a a/b; do case $f in ./$above/*) [ -d $above ] && [ ! -L $above ] || rm -f $above ;; esac; done
      rm -rf "$f"; mkdir -p "\${f%/*}"; ${change}`,
  );
  const turns = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(turns, async (scripts) => {
      const root = temporaryFolder();
      const { turn } = await open(root);
      const done = [];
      for (const steps of scripts) done.unshift([stateOf(root), await turn(steps.join('\n'))]);
      for (const [state, task] of done) {
        await task.undo();
        expect(stateOf(root)).toBe(state);
      }
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
  );
});

test('owners share a store, at once too, and releasing frees what only one of them holds', async () => {
  const root = await temporaryProject({ shared: 'shared\n' });
  const directory = `${root}/data`;
  const [first, second] = await Promise.all(
    ['first', 'second'].map((owner) => open(root, { directory, owner })),
  );
  const ids = await Promise.all([first, second, first].map(({ snapshots }) => snapshots.take()));
  expect(new Set(ids).size).toBe(1);
  const objects = () => shell(directory, 'find snapshots.git/objects -type f').split('\n').length;
  const few = objects();
  expect((await first.turn('echo own >own')).names).toEqual(['added own']);
  expect(objects()).toBe(few + 3);
  shell(directory, 'find snapshots.git/objects -type f -exec touch -t 202001010000 {} +');
  await releaseSnapshots(first.workspace, { directory, owner: 'first' });
  expect(objects()).toBe(few);
  expect(await second.snapshots.diff(ids[0], await second.snapshots.take())).toContain('+own');
  await releaseSnapshots(second.workspace, { directory, owner: 'second' });
  expect(existsSync(`${directory}/snapshots.git`)).toBe(false);
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is restored', async () => {
  const root = temporaryFolder();
  shell(root, `echo one >"$(printf 'a\\344')"`);
  await (await (await open(root)).turn('rm a*')).undo();
  expect(shell(root, 'ls; cat a*')).toBe('a\xe4\none\n');
});

test('without git, the diff covers what the file tools changed, and says so', async () => {
  const root = await temporaryProject({ a: 'one\n', same: '' });
  const bin = temporaryFolder();
  shell(bin, 'ln -s "$(command -v sh)" sh');
  await using workspace = await openLocalWorkspace(root, { env: { PATH: bin } });
  const tracker = trackChanges(workspace);
  expect(await tracker.finish()).toEqual({ files: [], diff: '' });
  for (const text of ['two', 'three']) {
    expect(await tracker.beforeWrite(['a', 'same', `${root}/b`])).toBeUndefined();
    shell(root, `echo ${text} >a; echo new >b; echo unseen >c`);
  }
  const { files, diff, note } = await tracker.finish();
  expect(files.map(({ path }) => path)).toEqual(['a', 'b']);
  expect(diff).toContain('-one\n+three');
  expect(note).toContain('has no git');
});
