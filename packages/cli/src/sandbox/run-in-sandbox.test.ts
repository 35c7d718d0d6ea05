import { existsSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  hasBubblewrap,
  runGit,
  TEST_IMAGES,
  temporaryFolder,
  temporaryProject,
  useEngine,
  writeFiles,
} from '@kerf/testing';
import { describe, expect, test } from 'vitest';
import { bash, edit, jsonLines, setUp } from '../test-support/set-up.ts';

const docker = useEngine('docker', 'kerf run --sandbox docker');
const resultOf = ({ stdout }) => jsonLines(stdout).at(-1);
const inDocker = (image: string, ...more: string[]) => [
  'run',
  '--sandbox',
  'docker',
  '--image',
  image,
  ...more,
  'Go',
];

test('a flag that needs a sandbox is refused without one', async () => {
  const { kerf, server } = await setUp();
  for (const flags of [['--apply'], ['--sandbox', 'confined', '--image', 'x']]) {
    const { exitCode, stderr } = await kerf(['run', ...flags, 'Go']);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/--(apply|image) needs --sandbox/)]);
  }
  expect(server.requests).toEqual([]);
});

test.runIf(hasBubblewrap())(
  'a first run on a clone leaves no trace of a data folder in the project',
  async () => {
    const { kerf, cwd } = await setUp([bash('echo new >a'), 'Done.'], { a: 'old\n' }, true);
    const env = { KERF_DATA_DIR: join(cwd, 'data') };
    const run = await kerf(['run', '--sandbox', 'confined', '--repo', cwd, '--apply', '--json', 'Go'], {
      env,
    });
    expect(resultOf(run)).toMatchObject({
      applied: true,
      patchFile: expect.stringContaining(env.KERF_DATA_DIR),
    });
    expect((await runGit(cwd, 'status', '--short')).trim()).toBe('M a');
  },
);

test.runIf(hasBubblewrap())('--apply keeps a patch that changes a hook of the folder', async () => {
  const files = { a: 'old\n', '.husky/pre-commit': 'true\n' };
  const { kerf, cwd } = await setUp([bash('echo new >a; echo : >.husky/pre-commit'), 'Done.'], files, true);
  await runGit(cwd, 'config', 'core.hooksPath', '.husky/_');
  const run = await kerf(['run', '--sandbox', 'confined', '--repo', cwd, '--yes', '--apply', '--json', 'Go']);
  expect([run.exitCode, run.stderr]).toEqual([1, expect.stringContaining('it changes .husky/pre-commit')]);
  expect(readFileSync(resultOf(run).patchFile, 'utf8')).toContain('+new');
  expect((await runGit(cwd, 'status', '--short')).trim()).toBe('');
});

test('an engine that is down is one line, and the model is not asked', async () => {
  const { kerf, server } = await setUp();
  const env = { DOCKER_HOST: `unix://${temporaryFolder()}/none.sock` };
  const { exitCode, stderr } = await kerf(inDocker('x'), { env });
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: The Docker engine at .* can't be reached.*$/),
  ]);
  expect(server.requests).toEqual([]);
});

test.runIf(hasBubblewrap())(
  'a confined run works in place, writes nothing outside, and can be undone',
  async () => {
    const outside = temporaryFolder();
    const { kerf, read } = await setUp(
      [bash(`echo new >a; echo x >${outside}/b`), 'Done.'],
      { a: 'old\n' },
      true,
    );
    expect((await kerf(['run', '--sandbox', 'confined', '--yes', 'Go'])).exitCode).toBe(0);
    expect([read('a'), existsSync(`${outside}/b`)]).toEqual(['new\n', false]);
    await kerf(['undo']);
    expect(read('a')).toBe('old\n');
  },
);

describe.runIf(docker)('in Docker', () => {
  const env = docker;

  test('a copy has uncommitted work and nothing ignored, and --apply brings back bytes, modes and links', async () => {
    const change = String.raw`ls; cat draft; printf '\0\377' >bin; chmod +x tool; ln -s tool link; rm gone
      printf 'gr\366\337er\r\n' >>latin; echo more >>draft`;
    const files = {
      'app/.gitignore': 'secret',
      'app/tool': '',
      'app/gone': 'x',
      'app/latin': Buffer.from('gro\xdf\r\n', 'latin1'),
    };
    const { kerf, cwd, server, read } = await setUp([bash(change), 'Done.'], files, true);
    writeFiles(cwd, { 'app/secret': 'key', 'app/draft': 'unsaved\n' });
    const app = join(cwd, 'app');
    const run = await kerf(inDocker(TEST_IMAGES.debian, '--yes', '--apply', '--json'), { env, cwd: app });
    expect(resultOf(run)).toMatchObject({ status: 'done', applied: true });
    expect(server.requests[1].last).toContain('draft\ngone\nlatin\ntool\nunsaved');
    expect([...readFileSync(`${app}/bin`)]).toEqual([0, 255]);
    expect(readFileSync(`${app}/latin`, 'latin1')).toBe('groß\r\ngrößer\r\n');
    expect([statSync(`${app}/tool`).mode & 0o100, readlinkSync(`${app}/link`)]).toEqual([0o100, 'tool']);
    expect([existsSync(`${app}/gone`), read('app/draft')]).toEqual([false, 'unsaved\nmore\n']);
    expect(await runGit(cwd, 'diff', '--cached')).toBe('');
  });

  test('on a conflict nothing is applied, and the patch is kept', async () => {
    const { kerf, cwd, read } = await setUp(
      (_request, index) => {
        if (index === 0) return bash('echo agent >a; echo agent >b');
        writeFiles(cwd, { b: 'person\n' });
        return 'Done.';
      },
      { a: 'old\n', b: 'old\n' },
    );
    const run = await kerf(inDocker(TEST_IMAGES.debian, '--apply', '--json'), { env });
    expect([run.exitCode, read('a'), read('b')]).toEqual([1, 'old\n', 'person\n']);
    expect(run.stderr).toMatch(/Nothing was applied: .*b: patch does not apply/);
    expect(readFileSync(resultOf(run).patchFile, 'utf8')).toContain('+agent');
  });

  test('a large file is carried out of the copy whole', { timeout: 180_000 }, async () => {
    const { kerf, cwd } = await setUp([bash('yes $(seq 999) | head -c 20000000 >big'), 'Done.'], { a: '' });
    await kerf(inDocker(TEST_IMAGES.debian, '--yes', '--apply'), { env });
    expect(statSync(`${cwd}/big`).size).toBe(20_000_000);
  });

  test('changes that can not be read out of the copy fail the run', async () => {
    const script = [bash('echo new >a; find /kerf -name snapshots.git -prune -exec rm -r {} +'), 'Done.'];
    const { kerf, read } = await setUp(script, { a: 'old\n' });
    const run = await kerf(inDocker(TEST_IMAGES.debian, '--yes', '--apply', '--json'), { env });
    expect([run.exitCode, read('a'), resultOf(run).applied]).toEqual([1, 'old\n', false]);
    expect(run.stderr).toContain('the patch is incomplete');
  });

  test('--repo clones with no network, and without git the patch says what it covers', async () => {
    const repo = await temporaryProject({ a: 'old\r\n' }, { git: true });
    const script = [edit('a', 'old', 'new'), callTool('write_file', { path: 'd/b', content: 'b' }), 'Done.'];
    const { kerf, cwd } = await setUp(script);
    const { exitCode, stdout, stderr } = await kerf(inDocker(TEST_IMAGES.busybox, '--repo', repo), { env });
    expect([exitCode, existsSync(`${cwd}/d`)]).toEqual([0, false]);
    expect(stdout).toContain('+new');
    expect(stderr).toContain('What commands changed is not in the diff');
    await runGit(repo, 'apply', /The patch is (.*)/.exec(stderr)[1]);
    expect([readFileSync(`${repo}/a`, 'utf8'), readFileSync(`${repo}/d/b`, 'utf8')]).toEqual([
      'new\r\n',
      'b',
    ]);
  });

  test('Ctrl-C leaves nothing; what a kill leaves is listed and pruned, and a live run is spared', async () => {
    const asked = [Promise.withResolvers(), Promise.withResolvers()];
    const { kerf } = await setUp((_request, index) => new Promise(() => asked[index].resolve()));
    const [killed, live] = asked.map(() => kerf(inDocker(TEST_IMAGES.busybox), { env }));
    await Promise.all(asked.map(({ promise }) => promise));
    killed.kill('SIGKILL');
    await killed;
    async function states() {
      const rows = JSON.parse(
        (await kerf(['sandbox', 'ls', '--sandbox', 'docker', '--json'], { env })).stdout,
      );
      return [killed, live].map(({ pid }) => rows.find(({ runId }) => runId.includes(`_${pid}_`))?.state);
    }
    expect(await states()).toEqual(['abandoned', 'active']);
    const pruned = await kerf(['sandbox', 'prune'], {
      env: { ...env, KUBECONFIG: `${temporaryFolder()}/none` },
    });
    expect([pruned.exitCode, pruned.stderr]).toEqual([0, expect.stringContaining('Passed over k8s')]);
    expect(await states()).toEqual([undefined, 'active']);
    live.kill('SIGINT');
    expect([(await live).exitCode, await states()]).toEqual([130, [undefined, undefined]]);
  });
});
