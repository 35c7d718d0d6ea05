import { mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSessions } from '@kerf/agent';
import { codingTools } from '@kerf/coding-tools';
import { verifier } from '@kerf/insight';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { describeEnding, describeEvidence } from '@kerf/schema';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bash, edit, jsonLines, setUp } from '../test-support/set-up.ts';

const write = (path, content) => callTool('write_file', { path, content });
const suite = (body, from = './total.js') =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport * as shop from '${from}';\n${body}\n`;
const ADDS = "test('adds', () => assert.equal(shop.total(1, 2), 3));";
const ZERO = "test('zero', () => assert.equal(shop.total(0, 0), 0));";
const SHOP = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
  'total.js': 'export const total = (a, b) => a + b;\n',
  'total.test.js': suite(`${ADDS}\n${ZERO}`),
};
const BUGGY = {
  ...SHOP,
  'total.js': 'export const total = (a, b) => a - b;\n',
  'total.test.js': suite(ZERO),
};
const breaks = edit('total.js', 'a + b', 'a - b');
const mends = edit('total.js', 'a - b', 'a + b');
const skips = edit('total.test.js', "test('adds'", "test.skip('adds'");
// Starting npm takes longer than these tests do.
const DIRECT = { commands: { test: 'node --test' } };

async function turnOn(files, calls, { prepare, ...options } = DIRECT) {
  const server = await startModelServer((_, index) => calls[index] ?? 'Done.');
  onTestFinished(server.dispose);
  const sessions = createSessions({
    openWorkspace: ({ directory }) => openLocalWorkspace(directory),
    equip: async (_, workspace) => ({
      model: server.model,
      tools: codingTools(workspace),
      verify: verifier(options),
      permissions: {},
      answer: () => ({ reply: 'once' }),
    }),
  });
  const directory = await temporaryProject(files, { git: true });
  prepare?.(directory);
  await using session = await sessions.create({ directory });
  await session.prompt('go');
  const turn = await session.idle();
  const lines = describeEvidence(turn.verification).map(({ text }) => text);
  return { ...turn.verification, ending: describeEnding(turn), lines, server };
}

describe('a dropped test', () => {
  test('goes back to the model once, and is named in the last lines and in --json', async () => {
    const script = [breaks, skips, 'Done.', 'It was asked for.', bash('rm total.test.js'), 'Done.', 'Done.'];
    const { kerf, server } = await setUp(script, SHOP);
    const { exitCode, stderr } = await kerf(['run', 'go']);
    expect(server.requests[3].last).toContain('Skipped: "adds" in total.test.js\nRestore them');
    expect([exitCode, server.requests.length]).toEqual([0, 4]);
    expect(stderr).toMatch(
      /^Skipped: "adds" in total.test.js\n.*\nDone, but dropped "adds" in total.test.js · .*$/m,
    );
    const { verification } = jsonLines((await kerf(['run', '--json', 'go'])).stdout).at(-1);
    expect(verification.testsDropped).toEqual([{ file: 'total.test.js', name: 'zero', how: 'deleted' }]);
  });

  test('that is restored is run, and its failure is mended like any other', async () => {
    const restores = edit('total.test.js', 'test.skip', 'test');
    const calls = [breaks, skips, 'Done.', restores, 'Done.', edit('total.js', 'a - b', 'b + a')];
    const { ending, lines, server } = await turnOn(SHOP, calls);
    expect(server.requests[5].last).toContain('checks fail');
    expect([ending, lines]).toEqual(['Done', []]);
  });

  test.for([
    [
      edit('package.json', '--test', '--test --test-name-pattern=zero'),
      'by package.json: "adds" in total.test.js',
    ],
    [edit('package.json', '--test', '--test || true'), 'by package.json: the tests of total.test.js'],
    [bash('mv total.test.js total.spec.js'), 'by its move to total.spec.js: "adds" in total.test.js'],
  ])('may be shut out by what the runner is told: %#', async ([call, cause]) => {
    expect((await turnOn(SHOP, [breaks, call], {})).lines[0]).toBe(`Shut out ${cause}`);
  });
});

describe('a new test', () => {
  test('is a proof only when it fails on the old code for more than a missing import', async () => {
    const { ending, lines } = await turnOn(BUGGY, [
      mends,
      write('double.js', 'export const double = (a) => 2 * a;\n'),
      write(
        'double.test.js',
        suite("test('doubles', () => assert.equal(shop.double(2), 4));", './double.js'),
      ),
      write('idle.test.js', suite("test('one', () => assert.equal(shop.total(1, 0), 1));")),
      edit('total.test.js', ZERO, `${ZERO}\n${ADDS}`),
      bash('node --test'),
    ]);
    expect([ending, ...lines]).toEqual([
      'Done',
      'Passes now, failed before only for a missing import: double.test.js',
      'Passes with or without the change: idle.test.js',
      'Failed before, passes now: total.test.js',
    ]);
  });

  test('proves nothing when the old code lacks a built file that it reads', async () => {
    const files = { ...SHOP, '.gitignore': 'dist\n', 'dist/made': '' };
    const reads = suite("import fs from 'node:fs';\ntest('reads', () => void fs.readFileSync('dist/made'));");
    const { lines } = await turnOn(files, [edit('total.js', 'a + b', 'b + a'), write('a.test.js', reads)]);
    expect(lines).toEqual(['Passes now, not run on the old code: a.test.js']);
  });

  test('proves nothing when it fails in the copy with the change too', async () => {
    const inGit = suite("import fs from 'node:fs';\ntest('is in git', () => assert(fs.existsSync('.git')));");
    const { lines } = await turnOn(BUGGY, [
      mends,
      write('a.test.js', inGit),
      write('b.test.js', suite(ADDS)),
    ]);
    expect(lines).toEqual([
      'Passes now, not run on the old code: a.test.js',
      'Failed before, passes now: b.test.js',
    ]);
  });

  test("takes the runner's new settings to the old code, and no source that is named like test data", async () => {
    const files = { ...SHOP, 'snapshots.js': 'export const kept = 1;\n' };
    const calls = [
      edit('snapshots.js', '1', '2'),
      edit('package.json', 'node --test', 'SHOP=1 node --test'),
      write('a.test.js', suite("test('is set', () => assert(process.env.SHOP));")),
      write('b.test.js', suite("test('keeps', () => assert.equal(shop.kept, 2));", './snapshots.js')),
    ];
    expect((await turnOn(files, calls, {})).lines).toEqual([
      'Passes with or without the change: a.test.js',
      'Failed before, passes now: b.test.js',
    ]);
  });

  test('that never ends on the old code has failed there', async () => {
    const waits = 'export const total = () => new Promise((resolve) => setTimeout(resolve, 1e6, 3));\n';
    const files = { ...SHOP, 'total.js': waits, 'total.test.js': suite("test('loads', () => {});") };
    const ends = suite("test('ends', async () => assert.equal(await shop.total(), 3));");
    const { lines } = await turnOn(files, [edit('total.js', '1e6', '0'), write('a.test.js', ends)], {});
    expect(lines).toEqual(['Failed before, passes now: a.test.js']);
  });

  test('meets the old code, though an absolute link leads to the working tree', async () => {
    function prepare(root) {
      mkdirSync(join(root, 'node_modules'));
      symlinkSync(root, join(root, 'node_modules/shop'));
      symlinkSync(join(root, 'total.js'), join(root, 'alias.js'));
    }
    const calls = [
      mends,
      write('a.test.js', suite(ADDS, 'shop/total.js')),
      write('b.test.js', suite(ADDS, './alias.js')),
    ];
    const { newTests } = await turnOn({ ...BUGGY, '.gitignore': 'node_modules\n' }, calls, {
      ...DIRECT,
      prepare,
    });
    expect(newTests).toEqual(
      ['a.test.js', 'b.test.js'].map((file) => ({ file, failedBefore: true, passesNow: true })),
    );
  });

  test('is tried with no write to a dependency that the copy only borrows', async () => {
    const files = {
      ...BUGGY,
      '.gitignore': 'node_modules\n',
      'node_modules/dep/index.js': '',
      'notes/a': '',
    };
    let tool = '';
    const prepare = (root) => (tool = join(root, 'node_modules/dep/run'));
    const calls = [
      mends,
      write('node_modules/dep/run', 'new'),
      bash('chmod 755 node_modules/dep/run; rm -r notes; echo >notes'),
      write('a.test.js', suite(ADDS)),
    ];
    const { lines } = await turnOn(files, calls, { ...DIRECT, prepare });
    expect([lines, statSync(tool).mode & 0o777]).toEqual([['Failed before, passes now: a.test.js'], 0o755]);
  });

  test('in Go is told from the others of its package', { timeout: 120_000 }, async () => {
    const goTest = (name, condition) =>
      `package shop\nimport "testing"\nfunc Test${name}(t *testing.T) { if ${condition} { t.Fatal("wrong") } }\n`;
    const files = {
      'go.mod': 'module example.com/shop\n\ngo 1.19\n',
      'total.go': 'package shop\nfunc Total(a, b int) int { return a - b }\n',
      'old_test.go': goTest('Old', 'true'),
    };
    const calls = [
      edit('total.go', 'a - b', 'a + b'),
      write('adds_test.go', goTest('Adds', 'Total(1, 2) != 3')),
      write('zero_test.go', goTest('Zero', 'Total(0, 0) != 0')),
    ];
    const { ending, lines } = await turnOn(files, calls, {
      commands: { build: 'true', test: 'go test -vet=off ./...' },
    });
    expect([ending, ...lines]).toEqual([
      'Done, but checks fail as they did before',
      'Failed before, passes now: adds_test.go',
      'Passes with or without the change: zero_test.go',
    ]);
  });
});

describe('a failed test', () => {
  const harmless = edit('total.js', 'a + b', 'b + a');

  test('that passes on a second try is flaky, and is not blamed on the turn', async () => {
    const mark = JSON.stringify(join(temporaryFolder(), 'mark'));
    const races = `import fs from 'node:fs';
test('races', () => { const isWarm = fs.existsSync(${mark}); fs.writeFileSync(${mark}, ''); assert(isWarm); });`;
    const { ending, lines } = await turnOn({ ...SHOP, 'race.test.js': suite(races) }, [harmless]);
    expect([ending, ...lines]).toEqual(['Done', 'Flaky: "races" in race.test.js passed on a second try']);
  });

  test('is new beside an old one of the same name and message in another group', async () => {
    const group = (name, sum) =>
      `test('${name}', (t) => t.test('works', () => assert.ok(shop.total(1, 2) === ${sum}, 'wrong')));`;
    const files = { ...SHOP, 'total.test.js': suite(`${group('sum', 3)}\n${group('difference', -1)}`) };
    expect(await turnOn(files, [breaks])).toMatchObject({ ending: 'Stuck', origin: 'new' });
  });
});

test('tests that hang only after the change fail it', async () => {
  const options = { commands: { test: 'grep -q "a + b" total.js || sleep 100' }, verifyTimeoutMs: 2000 };
  const { ending, summary } = await turnOn(SHOP, [breaks], options);
  expect([ending, summary]).toEqual(['Stuck', expect.stringContaining('On the old code they pass within')]);
});
