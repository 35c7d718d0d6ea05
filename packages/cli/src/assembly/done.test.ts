import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSessions } from '@kerf/agent';
import { codingTools } from '@kerf/coding-tools';
import { callerCheck, insightTools, verifier } from '@kerf/insight';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { describeEnding } from '@kerf/schema';
import { callTool, startModelServer, temporaryFolder, temporaryProject } from '@kerf/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bash, edit, jsonLines, setUp } from '../test-support/set-up.ts';
import { hasTmux, inTerminal } from '../test-support/tmux.ts';

const write = (path, content) => callTool('write_file', { path, content });
const together = (...steps) => ({ calls: steps.flatMap(({ calls }) => calls) });
const manifest = (test) => JSON.stringify({ type: 'module', scripts: { test } });

const SHOP = {
  'package.json': manifest('node --test'),
  'total.js': 'export const total = (a, b) => a + b;\n',
  'total.test.js':
    "import assert from 'node:assert';\nimport test from 'node:test';\nimport { total } from './total.js';\n" +
    "test('adds', () => assert.equal(total(1, 2), 3));\n",
};
const breaks = edit('total.js', 'a + b', 'a - b');
const mends = edit('total.js', 'a - b', 'b + a');
const harmless = edit('total.js', 'a + b', 'b + a');

/** One turn in this process, with the tools and checks that the command has. */
async function turnOn(files, script, { mode, ...options } = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const sessions = createSessions({
    openWorkspace: ({ directory }) => openLocalWorkspace(directory),
    equip: async (_, workspace) => ({
      model: server.model,
      tools: { ...codingTools(workspace, { afterEdit: callerCheck() }), ...insightTools(workspace, options) },
      verify: verifier({ mode, ...options }),
      permissions: {},
      answer: () => ({ reply: 'once' }),
    }),
  });
  await using session = await sessions.create({ directory: await temporaryProject(files, { git: true }) });
  await session.prompt('go');
  const turn = await session.idle();
  const places = turn.verification?.findings.map(({ path, line }) => `${path}:${line}`);
  return { ...turn, ending: describeEnding(turn), places, server };
}

describe('an edit that breaks the one test', () => {
  test('goes back to the model with default settings, and the turn is done once it is mended', async () => {
    const { kerf, server } = await setUp([breaks, 'Done.', mends, 'Mended.'], SHOP);
    const { exitCode, stderr } = await kerf(['run', 'go']);
    expect(server.requests[2].last).toMatch(/Tests failed: npm run test\n {2}total.test.js:4/);
    expect([exitCode, stderr.split('\n').at(-1)]).toEqual([0, expect.stringMatching(/^Done · /)]);
  });

  test('makes the turn stuck if it remains', async () => {
    const { ending, summary } = await turnOn(SHOP, [breaks, 'Done.', 'It is fine.']);
    expect([ending, summary]).toEqual(['Stuck', expect.stringContaining('total.test.js:4')]);
  });

  test('leaves no failure on a turn that took it back', async () => {
    const turn = await turnOn(SHOP, [breaks, 'Done.', edit('total.js', 'a - b', 'a + b'), 'Taken back.']);
    expect([turn.ending, turn.verification.status]).toEqual(['Done', 'no-checks']);
  });
});

describe('what is known to be broken', () => {
  const caller = (name) => `package main\n\nfunc ${name}() int { return Add(1) }\n`;
  const GO = {
    'go.mod': 'module shop\n\ngo 1.19\n',
    'add.go': 'package main\n\nfunc Add(a int) int { return a }\n',
    'one.go': caller('one'),
    'two_test.go': caller('two'),
    'three_test.go': caller('three'),
  };

  test('in Go, the two callers of three that were not mended are named', async () => {
    const steps = [
      edit('add.go', '(a int)', '(a, b int)'),
      edit('one.go', '(1)', '(1, 2)'),
      'Done.',
      'Done.',
    ];
    const { ending, places, server } = await turnOn(GO, steps);
    expect([ending, places.sort()]).toEqual(['Stuck', ['three_test.go:3', 'two_test.go:3']]);
    expect(server.requests[3].last).toContain('Add now takes 2 arguments, but this call passes 1');
  });

  const PYTHON = { 'a.py': 'def f(x):\n    return x\n', 'b.py': 'from a import f as g\ng(1)\n' };
  const addsParameter = edit('a.py', '(x)', '(x, y)');
  test.for([
    ['a caller that moved', [addsParameter, edit('b.py', 'g(1)', '\n\ng(1, 2, 3)')], 'b.py:4'],
    ['an import of what is gone', [edit('a.py', 'def f', 'def h')], 'b.py:1'],
    ['a syntax error', [edit('a.py', '(x):', '(x:')], 'a.py:1'],
    ['a syntax error made by a command', [bash("echo 'const = ;' > c.js")], 'c.js:1'],
  ])('%s stands, in a project with no checks', async ([, steps, place]) => {
    const { ending, places } = await turnOn(PYTHON, [...steps, 'Done.', 'Done.']);
    expect([ending, places[0]]).toEqual(['Stuck', place]);
  });

  test('callers past the twenty that were listed stand too', async () => {
    const files = {
      ...PYTHON,
      'b.py': `from a import f\n${'f(1)\n'.repeat(20)}`,
      'z.py': 'import a\na.f(1)\n',
    };
    const steps = [addsParameter, bash("sed -i 's/f(1)/f(1, 2)/' b.py"), 'Done.', 'Done.'];
    expect((await turnOn(files, steps)).places).toEqual(['z.py:2']);
  });

  test('what was mended, was broken before or is a fixture does not', async () => {
    const steps = [
      addsParameter,
      edit('b.py', 'g(1)', 'g(1, 2)'),
      edit('old.js', '1', '2'),
      write('fixtures/bad.json', '{'),
      'Done.',
    ];
    const { ending } = await turnOn({ ...PYTHON, 'old.js': 'let a = 1;\nconst = ;\n' }, steps);
    expect(ending).toBe('Done, not tested: no test command was found');
  });

  test.for([
    ['package.json', '{\n"name": "a"\n}\n', '{\n"name": "a",\n}\n'],
    ['pyproject.toml', '[project]\nname = "a"\n', '[project]\nname = a\n'],
    ['Cargo.toml', '[package]\nname = "a"\n', '[package]\n[package]\n'],
    ['go.mod', 'module a\n', 'module a\nrequire (\n\tb v1.0.0\n'],
    ['pom.xml', '<project>\n</project>\n', '<project>\n<a></project>\n'],
  ])('%s no longer parses', async ([name, before, after]) => {
    const { ending, summary } = await turnOn({ [name]: before, after }, [
      bash(`cp after ${name}`),
      'Done.',
      'Done.',
    ]);
    expect([ending, summary]).toEqual(['Stuck', expect.stringMatching(`${name}:\\d Syntax error`)]);
  });
});

describe('what the model has already run', () => {
  async function runsAfter(steps) {
    const counter = join(temporaryFolder(), 'runs');
    const files = {
      ...SHOP,
      Makefile: `test:\n\t@echo >> ${counter}; grep -q 'b + a' total.js || { echo wrong; false; }\n`,
      'package.json': '{}',
      'fixtures/Makefile': 'test:\n\t@true\n',
    };
    const turn = await turnOn(files, [...steps, 'Done.', 'Done.']);
    const reused = turn.verification.checks.some((check) => check.reused);
    return { ...turn, reused, runs: existsSync(counter) ? readFileSync(counter).length : 0 };
  }

  test.for([
    ['the same command', [harmless, bash('make test')]],
    ['in the step of the edit', [together(harmless, bash('make test 2>&1'))]],
    [
      'with only reads after it',
      [harmless, bash('cd fixtures'), bash('cd .. && make test'), bash('git status')],
    ],
    ['the verify tool', [harmless, callTool('verify', {})]],
  ])('counts: %s', async ([, steps]) => {
    expect(await runsAfter(steps)).toMatchObject({ ending: 'Done', reused: true, runs: 1 });
  });

  test('counts when it failed', async () => {
    const turn = await turnOn(SHOP, [breaks, bash('npm test'), 'Done.', 'Done.']);
    expect(turn).toMatchObject({
      ending: 'Stuck',
      verification: { origin: 'new', checks: [{ reused: true }] },
    });
  });

  test.for([
    ['before the edit', [bash('make test'), harmless]],
    ['before a command that writes', [harmless, bash('make test'), bash('echo >> total.js')]],
    ['beside a command that writes', [harmless, together(bash('echo >> total.js'), bash('make test'))]],
    ['piped', [harmless, bash('make test | tail -1')]],
    ['with other arguments', [harmless, bash('make test -n')]],
    ['in another folder', [harmless, bash('cd fixtures'), bash('make test')]],
    ['under an exported variable', [bash('export MAKEFLAGS=-n'), harmless, bash('make test')]],
  ])('proves nothing: %s', async ([, steps]) => {
    expect(await runsAfter(steps)).toMatchObject({ ending: 'Done', reused: false });
  });
});

describe('the ending', () => {
  test.for([
    [{ commands: { test: 'no-such-runner' } }, 'Done, not tested: no-such-runner is not installed'],
    [{ commands: { build: 'true' }, mode: 'quick' }, 'Done, not tested: the quick check only builds'],
    [{ commands: { test: 'node --test none/*.js' } }, 'Done, not tested: the test command found no tests'],
    [{ commands: { test: 'echo broken; false' } }, 'Done, but checks fail as they did before'],
  ])('with %j is "%s"', async ([options, ending]) => {
    expect((await turnOn(SHOP, [harmless, 'Done.'], options)).ending).toBe(ending);
  });

  test('is stuck on a test that failed before the time ran out', async () => {
    const commands = { test: 'grep -q "a + b" total.js || { echo "FAIL adds"; sleep 100; }' };
    const turn = await turnOn(SHOP, [breaks, 'Done.', 'Done.'], { commands, verifyTimeoutMs: 2000 });
    expect([turn.ending, turn.verification.origin]).toEqual(['Stuck', 'new']);
  });

  const SLOW = { ...SHOP, 'package.json': manifest('sleep 100') };

  test('says that the budget ran out, in the last line and in --json', async () => {
    const { kerf } = await setUp([harmless, 'Done.', edit('total.js', 'b + a', 'a + b'), 'Done.'], SLOW);
    const { exitCode, stderr } = await kerf(['run', '--verify-timeout', '1', 'go']);
    expect(exitCode).toBe(0);
    expect(stderr.split('\n').at(-1)).toMatch(/^Done, not tested: the checks used up their 1 s · /);
    const { stdout } = await kerf(['run', '--json', 'go'], { env: { KERF_VERIFY_TIMEOUT_MS: '1500' } });
    expect(jsonLines(stdout).at(-1)).toMatchObject({
      status: 'done',
      untested: 'the checks used up their 1.5 s',
    });
  });

  test.skipIf(!hasTmux)('says that Esc skipped the checks (needs tmux)', async () => {
    const { sees, send, press } = inTerminal([], await setUp([harmless, 'Done.'], SLOW));
    await sees(/^>/m);
    send('go');
    await sees(/Running npm run test[\s\S]*Esc skips the checks/);
    press('Escape');
    await sees('Done, not tested: the checks were skipped');
  });
});

test('a verify call that ran nothing is shown as not run', async () => {
  const { kerf } = await setUp([callTool('verify', {}), 'Done.'], { 'a.txt': '' });
  expect((await kerf(['run', 'go'])).stderr).toContain('○ Verify · not run: No checks found.');
});

test('the first request says truly where the code is', async () => {
  const files = { 'go.mod': 'module shop\n', 'a.go': '', 'b.go': '', 'doc/c.go': '' };
  const { kerf, server } = await setUp(['Done.'], files);
  await kerf(['run', 'go']);
  expect(JSON.stringify(server.requests[0].messages)).toContain('Code is in: the root, doc/');
});

test("the plan agent runs none of the project's own programs, and build does", async () => {
  const asks = bash('python --version');
  const { kerf, cwd, server } = await setUp([asks, 'Done.', asks, 'Done.'], { '.venv/pyvenv.cfg': '' });
  mkdirSync(join(cwd, '.venv/bin'));
  writeFileSync(join(cwd, '.venv/bin/python'), '#!/bin/sh\necho our own\n', { mode: 0o755 });
  await kerf(['run', '--agent', 'plan', 'go']);
  await kerf(['run', 'go']);
  expect([1, 3].map((index) => server.requests[index].last.includes('our own'))).toEqual([false, true]);
});
