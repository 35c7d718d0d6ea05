import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { runGit, temporaryFolder, temporaryProject } from '@kerf/testing';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openChangeStore } from './change-store.ts';
import { planRestore, restoreFiles } from './restore.ts';
import { releaseSnapshots } from './snapshot-store.ts';
import { trackChanges } from './track-changes.ts';

const shell = (cwd: string, script: string, input?: string) =>
  execSync(`set -e; ${script}`, { cwd, input, encoding: 'latin1', stdio: 'pipe' });
/** Every file's name, kind, permissions and bytes, and with `folders` every folder's too. */
const stateOf = (folder: string, folders = true) =>
  shell(
    folder,
    `find . -mindepth 1 -name .git -prune -o -type d ${folders ? "-printf '%p %m\\n'" : ''} -o -printf '%p %m %l\\n' -type f -exec cksum {} ';' | sort`,
  );

async function open(root: string, options = {}) {
  const workspace = await openLocalWorkspace(root);
  onTestFinished(() => workspace.dispose());
  const store = openChangeStore();
  return {
    workspace,
    /** A string is a command of the task. A function is what someone else does between two of them. */
    async turn(...steps) {
      const tracker = trackChanges(workspace, { ...options, store });
      onTestFinished(() => tracker.dispose());
      for (const step of steps) {
        const end = typeof step === 'string' && (await tracker.beforeWrite());
        await (end ? shell(root, step) : step(tracker));
        if (end) await end();
      }
      const [result, record] = [await tracker.finish({ binary: true }), await tracker.record()];
      async function undo(force = false) {
        const latest = new Map(record.files.map((entry) => [entry.path, entry]));
        const plan = planRestore(root, store, [...latest.values()], () => force);
        if (plan.conflicts.length === 0)
          expect(await restoreFiles(workspace, root, store, plan.steps)).toEqual([]);
        return plan;
      }
      return {
        ...result,
        record,
        undo,
        tracker,
        names: result.files.map(({ change, path }) => `${change} ${path}`),
      };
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
    const [before, filesBefore] = [stateOf(root), stateOf(root, false)];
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
    expect(stateOf(copy, false)).toBe(filesBefore);
    shell(copy, "git init -q; echo '* -text !eol -ident' >.git/info/attributes");
    execSync('git apply', { cwd: copy, input: task.diff, stdio: 'pipe' });
    expect(stateOf(copy, false)).toBe(stateOf(root, false));

    await task.undo();
    expect(stateOf(root)).toBe(before);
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

test('an undo stops at files changed since, leaves others alone', async () => {
  const root = await temporaryProject({ a: 'one\n', b: 'one\n', 'c/d': 'one\n', other: '' });
  shell(root, 'chmod 640 a');
  const task = await (await open(root)).turn('echo two >a; echo two >b; rm -r c');
  const outside = temporaryFolder();
  shell(root, `echo mine >a; echo mine >other; ln -s ${outside} c`);
  const edited = stateOf(root);
  expect((await task.undo()).conflicts).toEqual(['a', 'c']);
  expect(stateOf(root)).toBe(edited);
  await task.undo(true);
  expect(shell(root, `cat a b c/d other; ls ${outside}; find a -perm 640`)).toBe('one\none\none\nmine\na\n');
});

test('any run of changes is undone, turn by turn', async () => {
  const name = fc.constantFrom('a', 'a/b', 'a/b/c', '-d', 'e f/*', 'g\nh');
  const action = fc.constantFrom(
    'echo $$ >"$f"',
    'ln -s a "$f"',
    'echo x >"$f"; chmod 700 "$f"',
    'mkdir -m 750 "$f"',
    ':',
  );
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
      for (const steps of scripts) done.unshift([stateOf(root), await turn(...steps)]);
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
  const directory = temporaryFolder();
  const [first, second] = await Promise.all(
    ['first', 'second'].map((owner) => open(root, { directory, owner })),
  );
  await Promise.all([first, second, first].map(({ turn }) => turn('true')));
  const objects = () => shell(directory, 'find snapshots.git/objects -type f').split('\n').length;
  const few = objects();
  shell(root, 'echo own >own');
  await first.turn('true');
  expect(objects()).toBe(few + 3);
  await releaseSnapshots(first.workspace, directory, ['first']);
  expect(objects()).toBe(few);
  await releaseSnapshots(second.workspace, directory, ['second']);
  expect(existsSync(`${directory}/snapshots.git`)).toBe(false);
});

test('a save between two commands is kept, also in a file that both change', async () => {
  const root = await temporaryProject({ a: '1\n2\n3\n4\n5\n', b: 'one\n', c: 'one\n', gone: '' });
  const task = await (await open(root)).turn(
    'sed -i 1s/1/first/ a; echo two >b',
    () => shell(root, 'sed -i 3s/3/mine/ a; echo mine >b; echo mine >c; echo mine >d; echo mine >e; rm gone'),
    'sed -i 5s/5/second/ a; echo three >b; rm c d',
  );
  expect(task.names).toEqual(['modified a', 'modified b', 'deleted c', 'deleted d']);
  expect(task.diff).toContain('-1\n+first\n 2\n mine\n 4\n-5\n+second\n');
  await task.undo();
  expect(shell(root, 'cat *')).toBe('1\n2\nmine\n4\n5\nmine\nmine\nmine\nmine\n');
});

test('a new file goes, though its mode was changed between two writes', async () => {
  const root = await temporaryProject({});
  await (
    await (await open(root)).turn('echo 1 >new', () => shell(root, 'chmod 600 new'), 'echo 2 >new')
  ).undo();
  expect(shell(root, 'ls')).toBe('');
});

test('a file that keeps its size and time from one snapshot to the next is read again', async () => {
  const root = await temporaryProject({});
  const { turn } = await open(root);
  const save = (text) => shell(root, `echo ${text} >a; touch -d 2020-01-01 a`);
  save('one');
  await turn('true');
  save('two');
  await (await turn('rm a')).undo();
  expect(shell(root, 'cat a')).toBe('two\n');
});

test('more changes at once than the kernel can report are all found', async () => {
  const root = await temporaryProject({ 'busy/a': '', 'busy/b': '', 'quiet/a': 'one\n' });
  const flood = 'for i in $(seq 9000); do echo >>busy/a; echo >>busy/b; done';
  expect((await (await open(root)).turn(`${flood}; echo two >quiet/a`)).names).toContain('modified quiet/a');
});

describe('ignored files', () => {
  const make = async () => {
    const files = {
      '.gitignore': 'node_modules\n/app/*.db\n/app/local\n',
      'app/local': 'hush\n',
      'app/a': '',
    };
    const root = await temporaryProject({ ...files, 'app/node_modules/x': 'x\n' }, { git: true });
    shell(root, 'truncate -s 11M app/big.db');
    return { root, ...(await open(root)) };
  };

  test('those that no snapshot holds are told before a command destroys them', async () => {
    const { turn } = await make();
    const task = await turn(async (tracker) =>
      expect(await tracker.unrecoverable(['app', 'missing'])).toEqual(['app/big.db', 'app/node_modules/x']),
    );
    expect(task.names).toEqual([]);
  });

  test('they come back with their folder, and their text is never shown under the new name', async () => {
    const { root, turn } = await make();
    const task = await turn('git mv app server');
    expect(task.diff).not.toContain('hush');
    await task.undo();
    expect(shell(root, 'cat app/local; wc -c <app/big.db; ls server')).toBe('hush\n11534336\nnode_modules\n');
  });

  test('one that was too large to copy is named, and stops nothing else', async () => {
    const { root, turn } = await make();
    const task = await turn('rm app/big.db app/a; echo y >app/node_modules/y');
    expect(task.names).toEqual(['deleted app/a', 'deleted app/big.db']);
    expect((await task.undo()).skipped).toEqual([{ path: 'app/big.db', reason: 'uncopied' }]);
    expect(existsSync(`${root}/app/a`)).toBe(true);
  });
});

test('an undo keeps a hard link that was there, and breaks one that the change made', async () => {
  const root = await temporaryProject({ a: 'a\n', b: 'b\n', c: 'c\n' });
  shell(root, 'ln a twin');
  await (await (await open(root)).turn('echo new >a; ln -f c b')).undo();
  expect(shell(root, 'cat a twin b c; find . -samefile a | wc -l')).toBe('a\na\nb\nc\n2\n');
});

test('private paths are never copied', async () => {
  const [root, directory] = [await temporaryProject({ '.ssh/key': 'hush\n', a: '' }), temporaryFolder()];
  await (await open(root, { directory, privatePaths: [`${root}/.ssh`] })).turn('true');
  expect(shell(directory, 'git -C snapshots.git cat-file --batch-all-objects --batch')).not.toContain('hush');
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is restored', async () => {
  const root = temporaryFolder();
  shell(root, `echo one >"$(printf 'a\\344')"`);
  await (await (await open(root)).turn('rm a*')).undo();
  expect(shell(root, 'ls; cat a*')).toBe('a\xe4\none\n');
});

test.each([
  ['on this host', {}],
  ['in a workspace that this process can not see', { hostRoot: undefined }],
])('without git %s, the diff covers what the file tools changed, and says so', async (_, hidden) => {
  const root = await temporaryProject({ a: 'one\n', same: '' });
  const bin = temporaryFolder();
  shell(bin, 'ln -s "$(command -v sh)" sh');
  await using workspace = await openLocalWorkspace(root, { env: { PATH: bin } });
  await using tracker = trackChanges({ ...workspace, ...hidden });
  expect(await tracker.finish()).toEqual({ files: [], diff: '' });
  for (const text of ['two', 'three']) {
    const end = await tracker.beforeWrite({ paths: ['a', 'same', `${root}/b`] });
    shell(root, `echo ${text} >a; echo new >b`);
    await end();
  }
  await tracker.beforeWrite();
  shell(root, 'echo unseen >c');
  const { files, diff, note } = await tracker.finish();
  expect(files.map(({ path }) => path)).toEqual(['a', 'b']);
  expect(diff).toContain('-one\n+three');
  expect(note).toContain('has no git');
});

test('in a workspace that this process can not see, the copy from before has the old ignored files too', async () => {
  const ignored = { 'a.gen': '', 'deep/b c.gen': '', '.env': '', 'node_modules/m.js': '' };
  const root = await temporaryProject(
    { '.gitignore': '*.gen\n.env\nnode_modules\n', ...ignored },
    { git: true },
  );
  await using workspace = await openLocalWorkspace(root);
  await using tracker = trackChanges(
    { ...workspace, hostRoot: undefined },
    { mayRead: (path) => path !== '.env' },
  );
  await (await tracker.beforeWrite())();
  shell(root, 'sleep 0.05; touch watched.gen');
  const list = execSync('find . -type f | LC_ALL=C sort', { cwd: await tracker.copyBefore() });
  expect(list.toString()).toBe('./.gitignore\n./a.gen\n./deep/b c.gen\n');
});

test('the copy from before has ignored files, but no secret and none that was made since', async () => {
  const root = await temporaryProject(
    { '.gitignore': '*.gen\n.env\n', 'a.gen': '', '.env': '', a: '' },
    { git: true },
  );
  await using workspace = await openLocalWorkspace(root);
  await using tracker = trackChanges(workspace, { mayRead: (path) => path !== '.env' });
  await (await tracker.beforeWrite())();
  shell(root, 'sleep 0.05; touch watched.gen');
  const copy = await tracker.copyBefore();
  const list = (type) =>
    execSync(`find . -type ${type} | LC_ALL=C sort | xargs`, { cwd: copy }).toString().trim();
  expect([list('f'), list('l')]).toEqual(['./.gitignore ./a ./a.gen', './.env']);
});

describe('the first snapshot of a repository', () => {
  const files = {
    'a.txt': 'one\n',
    'b/c.txt': 'two\n',
    'dirty.txt': 'old\n',
    'hidden.txt': 'old\n',
    'secret.rot': 'plain\n',
    'dos.crlf': 'a\r\nb\r\n',
  };
  /** Every file is older than the index, and some have other bytes than git holds for them. */
  async function repository(then = 'true') {
    const root = await temporaryProject({
      ...files,
      '.gitattributes': '*.rot filter=rot\n*.crlf text eol=crlf\n',
    });
    shell(
      root,
      `git init -q; git config filter.rot.clean 'tr a-z n-za-m'; touch -d '1 hour ago' *.* b/*; git add -A
git -c user.name=a -c user.email=a@example.com commit -qm a; git update-index --assume-unchanged hidden.txt
git config --remove-section filter.rot; echo new | tee dirty.txt hidden.txt; ${then}`,
    );
    return root;
  }

  test.each(['true', 'git gc -q', 'git update-index --split-index'])(
    'shares its objects, and undo needs no .git (%s)',
    async (then) => {
      const [root, directory] = [await repository(then), temporaryFolder()];
      const before = stateOf(root);
      const copied = [];
      const { turn } = await open(root, { directory, onCopy: (path) => copied.push(path) });
      const { undo } = await turn(
        () => {},
        'true',
        () => expect(shell(directory, 'find . -type f -links +1')).not.toBe(''),
        'rm -rf .git *',
      );
      await undo();
      expect(stateOf(root)).toBe(before);
      expect(copied.includes('a.txt')).toBe(then.includes('split'));
    },
  );

  test.each(['echo DIRC >.git/index', 'truncate -s 1G .git/index', 'git update-index --index-version 4'])(
    'is whole, whatever the index is like (%s)',
    async (then) => {
      const root = await repository(then);
      const before = stateOf(root);
      await (await (await open(root)).turn('rm -rf .git *')).undo();
      expect(stateOf(root)).toBe(before);
    },
  );

  test('reads a file that git stored through a filter which no longer applies to it', async () => {
    const root = await repository("git config filter.rot.clean 'tr a-z n-za-m'; : >.gitattributes");
    await (await (await open(root)).turn('rm secret.rot')).undo();
    expect(shell(root, 'cat secret.rot')).toBe('plain\n');
  });

  test('copies a file whose object a crash has left empty', async () => {
    const root = await repository(
      `object=$(git rev-parse :a.txt | sed 's|^..|.git/objects/&/|'); rm -f $object; : >$object`,
    );
    await (await (await open(root)).turn('rm a.txt')).undo();
    expect(shell(root, 'cat a.txt')).toBe('one\n');
  });

  test('still undoes other files when a shared pack is damaged', async () => {
    const root = await repository('git gc -q');
    const damage = 'for p in .git/objects/pack/*.pack; do chmod u+w $p; : >$p; done';
    const { undo } = await (await open(root)).turn(`echo x | tee a.txt dirty.txt; ${damage}`);
    expect((await undo()).skipped).toEqual([{ path: 'a.txt', reason: 'uncopied' }]);
    expect(shell(root, 'cat dirty.txt')).toBe('new\n');
  });

  test('that is given up leaves nothing that would keep its copies from being freed', async () => {
    const [root, directory] = [await repository(), temporaryFolder()];
    const { workspace } = await open(root);
    const tracker = trackChanges(workspace, { directory });
    tracker.prepare();
    const work = `${directory}/snapshots.git/work`;
    await vi.waitUntil(() => existsSync(work) && readdirSync(work).length > 0, {
      timeout: 30_000,
      interval: 1,
    });
    await tracker.dispose();
    expect(readdirSync(work)).toEqual([]);
  });

  test('restores no forged object', async () => {
    const root = await repository(
      `place() { git rev-parse ":$1" | sed 's|^..|.git/objects/&/|'; }; cp -f $(place b/c.txt) $(place a.txt)`,
    );
    const { undo } = await await (await open(root)).turn('echo x | tee a.txt b/c.txt');
    expect((await undo()).skipped).toEqual([{ path: 'a.txt', reason: 'uncopied' }]);
    expect(shell(root, 'cat a.txt b/c.txt')).toBe('x\ntwo\n');
  });

  test("may begin early, and what is saved after that is still not the task's", async () => {
    const [root, directory] = [await repository(), temporaryFolder()];
    const { turn } = await open(root, { directory });
    const { files: changed, undo } = await turn(async (tracker) => {
      tracker.prepare();
      await vi.waitFor(() => expect(shell(directory, 'ls snapshots.git/indexes')).not.toBe(''), 30_000);
      shell(root, 'echo mine > a.txt; echo mine > mine.txt');
    }, 'echo more >> a.txt');
    expect(changed).toEqual([{ path: 'a.txt', change: 'modified' }]);
    await undo();
    expect(shell(root, 'cat a.txt mine.txt')).toBe('mine\nmine\n');
  });
});
