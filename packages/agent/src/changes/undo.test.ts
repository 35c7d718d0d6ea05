import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, runGit } from '@kerf/testing';
import { expect, onTestFinished, test } from 'vitest';
import { bash, setUp, write } from '../test-support/set-up.ts';

test.each([true, false])('undo takes back turn after turn, and tells the model (git: %s)', async (git) => {
  const script = [
    write('a.txt', 'two\r\n'),
    'One.',
    'Nothing.',
    bash('rm a.txt; echo new > b.txt'),
    'Three.',
    'Four.',
  ];
  const agent = await setUp(script, { git, files: { 'a.txt': 'one\r\n' } });
  for (let turn = 0; turn < 3; turn++) await agent.run();
  writeFileSync(join(agent.directory, 'mine.txt'), 'mine');
  expect((await agent.sessions.diff(agent.session.id)).diff).toContain('+new');
  await agent.reopen();

  const { savedTo } = await agent.session.undo();
  expect(readFileSync(join(savedTo, 'b.txt'), 'utf8')).toBe('new\n');
  expect(agent.read('a.txt')).toBe('two\r\n');
  await agent.session.undo();
  expect(agent.read('a.txt')).toBe('one\r\n');
  expect(await agent.session.undo()).toBeUndefined();
  expect(readdirSync(agent.directory).filter((name) => name !== '.git')).toEqual(['a.txt', 'mine.txt']);
  await agent.run();
  expect(agent.server.requests.at(-1).messages.at(-2).text).toMatch(/undid.*a\.txt/);
});

test('a file changed since stops it, unless it is forced', async () => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  writeFileSync(join(agent.directory, 'a.txt'), 'mine\n');
  await expect(agent.session.undo()).rejects.toMatchObject({
    code: 'undo_conflict',
    message: expect.stringContaining('a.txt'),
    paths: ['a.txt'],
  });
  const { savedTo } = await agent.session.undo({ force: true });
  expect([agent.read('a.txt'), readFileSync(join(savedTo, 'a.txt'), 'utf8')]).toEqual(['one\n', 'mine\n']);
  await agent.session.redo();
  expect(agent.read('a.txt')).toBe('mine\n');
  expect(await agent.session.redo()).toBeUndefined();
});

const pathsOf = ({ files }) => files.map(({ path }) => path);
/** A script whose functions are what the user does while the model answers. */
function withSaves(steps) {
  return () => {
    while (typeof steps[0] === 'function') steps.shift()();
    return steps.shift();
  };
}

test("what the user saves while the model answers is not the turn's", async () => {
  const save = (name) => () => writeFileSync(join(agent.directory, name), 'mine');
  const agent = await setUp(
    withSaves([bash('sh -c "date >b.txt"'), save('notes.md'), write('c.txt', ''), save('more.md'), 'Done.']),
  );
  expect(pathsOf(await agent.run())).toEqual(['b.txt', 'c.txt']);
  await agent.session.undo();
  expect(readdirSync(agent.directory)).toEqual(['a.txt', 'more.md', 'notes.md']);
});

test('a command that only reads claims nothing, and another is marked for what it does not name', async () => {
  const agent = await setUp([bash('sleep 0.3'), bash('echo >named.txt; ./wait'), 'Done.'], {
    files: { wait: 'until [ -e during-write ]; do sleep 0.01; done' },
  });
  chmodSync(join(agent.directory, 'wait'), 0o755);
  const saves = ['during-read', 'during-write'];
  agent.session.subscribe(
    ({ type }) => type === 'tool.started' && writeFileSync(join(agent.directory, saves.shift()), 'mine'),
  );
  const turn = await agent.run();
  expect([pathsOf(turn), turn.duringCommand]).toEqual([['during-write', 'named.txt'], ['during-write']]);
  expect((await agent.session.undo({ keep: ['during-write'] })).notes).toEqual([
    'Kept, as asked: during-write.',
  ]);
  expect(readdirSync(agent.directory)).toEqual(['during-read', 'during-write', 'wait']);
  expect(await agent.session.undo()).toBeUndefined();
});

test.each([
  ['a file tool', (name) => [write(name, 'x'), bash('./wait')]],
  ['a redirect', (name) => [bash(`echo x >${name}; ./wait`)]],
  ['a program', (name) => [bash(`./wait ${name}`)]],
])('three sessions in one folder that each write by %s have their own files', async (_, stepsFor) => {
  // Each command begins before the next session writes, and none ends until all three have written.
  const wait = '[ -z "$1" ] || echo x >$1; until [ "$(ls *.txt | wc -l)" = 3 ]; do sleep 0.01; done';
  const names = ['1.txt', '2.txt', '3.txt'];
  const steps = Object.fromEntries(names.map((name) => [name, [...stepsFor(name), 'Done.']]));
  const agent = await setUp(
    ({ messages }) => steps[messages.findLast(({ text }) => names.includes(text)).text].shift(),
    { files: { wait } },
  );
  chmodSync(join(agent.directory, 'wait'), 0o755);
  const turns = [];
  for (const name of names) {
    const session = await agent.sessions.create({ directory: agent.directory });
    onTestFinished(() => session.dispose());
    await session.prompt(name);
    turns.push(session.idle());
    await expect.poll(() => existsSync(join(agent.directory, name)), { timeout: 30_000 }).toBe(true);
  }
  expect((await Promise.all(turns)).map(pathsOf)).toEqual(names.map((name) => [name]));
});

test.each([
  ['write_file', [callTool('read_file', { path: 'local.toml' }), write('local.toml', 'new\n')]],
  ['edit_file', [callTool('edit_file', { path: 'local.toml', oldString: 'hush', newString: 'new' })]],
  ['rm', [bash('rm local.toml')]],
  ['a script', [bash('sh script')]],
])('an ignored file changed by %s is named, never shown, and restored with its mode', async (_, steps) => {
  const files = { '.gitignore': 'local.toml\n', 'local.toml': 'hush\n', script: 'rm local.toml' };
  const agent = await setUp([...steps, 'Done.'], { files, git: true });
  chmodSync(join(agent.directory, 'local.toml'), 0o600);
  expect(pathsOf(await agent.run())).toEqual(['local.toml']);
  for (const options of [{}, { binary: true }, { all: true }])
    expect((await agent.session.diff(undefined, options)).diff).toMatch(
      /^# local.toml was \w+. It is not shown, as git ignores it.\n$/,
    );
  await agent.session.undo();
  expect([agent.read('local.toml'), statSync(join(agent.directory, 'local.toml')).mode & 0o777]).toEqual([
    'hush\n',
    0o600,
  ]);
});

test('a guarded file that git does not ignore is not shown either', async () => {
  const agent = await setUp([bash('git mv app server'), 'Done.'], {
    files: { 'app/.env': 'KEY=hush\n', 'app/a': 'a\n' },
    git: true,
    answer: () => ({ reply: 'once' }),
  });
  expect(pathsOf(await agent.run())).toEqual(['app/.env', 'app/a', 'server/.env', 'server/a']);
  expect((await agent.session.diff()).diff).not.toContain('hush');
  await agent.session.undo();
  expect([agent.read('app/.env'), existsSync(join(agent.directory, 'server'))]).toEqual([
    'KEY=hush\n',
    false,
  ]);
});

test('outside git, an edit in a folder named like a build folder is shown and undone', async () => {
  const edit = callTool('edit_file', { path: 'src/build/plan.js', oldString: 'one', newString: 'two' });
  const agent = await setUp([write('b.txt', 'b'), 'Done.', edit, 'Done.'], {
    files: { 'src/build/plan.js': 'one\n' },
  });
  await agent.run();
  await agent.run();
  expect((await agent.session.diff()).diff).toContain('+two');
  await agent.session.undo();
  expect([agent.read('src/build/plan.js'), agent.read('b.txt')]).toEqual(['one\n', 'b']);
});

test('a very large file is named in the diff and in a notice, and the rest is shown', async () => {
  const big = 'some line of text\n'.repeat(1_000_000);
  const agent = await setUp([bash('sed -i s/some/any/ big.txt; echo two >>a.txt'), 'Done.'], {
    files: { 'a.txt': 'one\n', 'big.txt': big },
  });
  await agent.run();
  expect((await agent.session.diff()).diff).toMatch(/^# big.txt was modified.*over 16 MiB.*\+two\n$/s);
  expect(agent.session.state.messages.at(-1).text).toMatch(/data folder has grown.*big.txt \(16 MiB\)/);
  await agent.session.undo();
  expect(agent.read('big.txt') === big).toBe(true);
});

test('removing a file that no snapshot holds asks first', async () => {
  const asked = [];
  const answer = ({ reason }) => asked.push(reason) && { reply: 'reject' };
  const files = { '.gitignore': 'dist\n*.log\n', 'dist/a.js': 'a', 'a.log': 'a' };
  const agent = await setUp([bash('rm a.log'), bash('rm dist/a.js'), 'Done.'], { files, git: true, answer });
  await agent.run();
  expect(asked).toEqual([expect.stringContaining('dist/a.js')]);
});

test("what a background job writes during the turn is the turn's", async () => {
  const start = callTool('bash', { command: 'sh job', background: true });
  const agent = await setUp(
    async (_, index) => {
      if (index === 0) return start;
      writeFileSync(join(agent.directory, '.go.swp'), '');
      await expect.poll(() => existsSync(join(agent.directory, 'made'))).toBe(true);
      return 'Done.';
    },
    { files: { job: 'until [ -e .go.swp ]; do sleep 0.01; done; : >made' } },
  );
  expect(pathsOf(await agent.run())).toEqual(['made']);
});

test('an undo can be limited to some files, and forced for some, and the session diff follows', async () => {
  const agent = await setUp([
    bash('mkdir d; echo two | tee a.txt b.txt d/c.txt'),
    'Done.',
    bash('echo three >>b.txt'),
    'Done.',
  ]);
  await agent.run();
  await agent.run();
  const whole = () => agent.session.diff(undefined, { all: true });
  expect((await whole()).diff).toContain('@@ -0,0 +1,2 @@\n+two\n+three\n');
  await agent.session.undo();
  await expect(agent.session.undo({ only: ['nope'] })).rejects.toThrow(/nope is not among.*a.txt, b.txt/);
  expect(pathsOf(await agent.session.undo({ only: ['d'] }))).toEqual(['d/c.txt']);
  expect([pathsOf(await whole()), readdirSync(agent.directory)]).toEqual(Array(2).fill(['a.txt', 'b.txt']));
  for (const name of ['a.txt', 'b.txt']) writeFileSync(join(agent.directory, name), 'mine');
  await expect(agent.session.undo({ force: ['a.txt'] })).rejects.toMatchObject({ paths: ['b.txt'] });
  await agent.session.undo({ force: ['a.txt'], keep: ['b.txt'] });
  expect([agent.read('a.txt'), agent.read('b.txt'), await whole()]).toEqual(['one\n', 'mine', undefined]);
});

test('what a forced redo replaces comes back with the next undo', async () => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  await agent.session.undo();
  writeFileSync(join(agent.directory, 'a.txt'), 'mine');
  await expect(agent.session.redo()).rejects.toMatchObject({ paths: ['a.txt'] });
  await agent.session.redo({ force: true });
  expect(agent.read('a.txt')).toBe('two\n');
  await agent.session.undo();
  expect(agent.read('a.txt')).toBe('mine');
});

test.each(['', 'git checkout -qb idea; ', 'git checkout -q --detach; '])(
  'undo says how to move HEAD back after %sgit commit',
  async (first) => {
    const commit = `${first}echo two >a.txt; git -c user.name=t -c user.email=t@localhost commit -qam two`;
    const agent = await setUp([bash(commit), 'Done.'], { git: true });
    const place = () =>
      execSync('git rev-parse HEAD --symbolic-full-name HEAD; git status -s', {
        cwd: agent.directory,
      }).toString();
    const before = place();
    await agent.run();
    const [note] = (await agent.session.undo()).notes;
    execSync(/moved HEAD.*: (git .*)/.exec(note)[1], { cwd: agent.directory });
    expect(place()).toBe(before);
  },
);

test("the user's own commit between two commands is not the turn's", async () => {
  const agent = await setUp(
    async (_, index) => {
      if (index === 1) await runGit(agent.directory, 'commit', '--allow-empty', '-m', 'Mine');
      return index < 2 ? bash(`echo ${index} >a.txt`) : 'Done.';
    },
    { git: true },
  );
  await agent.run();
  expect((await agent.session.undo()).notes).toEqual([]);
});

test('a turn cut just before its end was logged can be undone, and takes no later work for its own', async () => {
  const agent = await setUp([write('a.txt', 'two\n'), 'Done.']);
  await agent.run();
  await agent.reopen(() => {
    writeFileSync(agent.logFile, readFileSync(agent.logFile, 'utf8').replace(/.*"turn.finished".*\n/, ''));
    writeFileSync(join(agent.directory, 'mine.txt'), 'mine');
  });
  expect(pathsOf(await agent.session.undo())).toEqual(['a.txt']);
  expect([agent.read('a.txt'), agent.read('mine.txt')]).toEqual(['one\n', 'mine']);
});

test('pruning frees the snapshots at once, and what undo needs only for old sessions', async () => {
  const agent = await setUp([bash('echo two >a.txt'), 'Done.']);
  const has = (name) => existsSync(join(agent.dataDirectory, name));
  await agent.run();
  await agent.sessions.prune({ olderThanMs: 0 });
  expect(has('snapshots.git')).toBe(true);
  await agent.reopen(async () => expect((await agent.sessions.prune()).freedBytes).toBeGreaterThan(0));
  expect(has('snapshots.git')).toBe(false);
  await agent.session.undo();
  await agent.session.redo();
  await agent.reopen(async () => expect((await agent.sessions.prune({ olderThanMs: 0 })).sessions).toBe(1));
  expect(readdirSync(join(agent.dataDirectory, 'undone'))).toEqual([]);
  await expect(agent.session.undo()).rejects.toThrow(/pruned/);
  expect((await agent.session.diff()).diff).toContain('+two');
});

test('removing the last session frees its snapshots', async () => {
  const agent = await setUp([bash('echo two >a.txt'), 'Done.']);
  await agent.run();
  await expect(agent.sessions.remove(agent.session.id)).rejects.toMatchObject({ code: 'session_busy' });
  await agent.session.dispose();
  expect(existsSync(join(agent.dataDirectory, 'snapshots.git'))).toBe(true);
  await agent.sessions.remove(agent.session.id);
  expect(existsSync(join(agent.dataDirectory, 'snapshots.git'))).toBe(false);
  expect([await agent.sessions.list(), readdirSync(join(agent.dataDirectory, 'journals'))]).toEqual([[], []]);
});
