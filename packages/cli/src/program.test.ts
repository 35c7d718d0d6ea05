import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { setUp } from './test-support/set-up.ts';

test('--help fits a screen and has examples, and --version is the package’s', async () => {
  const { kerf } = await setUp();
  const help = await kerf(['--help']);
  const lines = String(help.stdout).split('\n');
  expect([help.exitCode, lines.length <= 24, lines.filter(({ length }) => length > 80)]).toEqual([
    0,
    true,
    [],
  ]);
  expect(help.stdout).toContain('kerf run "');
  for (const word of ['--version', '-v']) expect((await kerf([word])).stdout).toBe(manifest.version);
});

test.each([
  [['rnu', 'x'], /Did you mean run\?/],
  [['sesions'], /Did you mean sessions\?/],
  [['sessions', 'shwo', 'x'], /Did you mean show\?/],
  [['fix the test'], /kerf run/],
  [[], /needs a terminal/],
])('kerf %j is one helpful line and exit 2', async (args, hint) => {
  const { exitCode, stderr } = await (await setUp()).kerf(args);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^error: .*$/);
  expect(stderr).toMatch(hint);
});

test('too old a Node gets a plain message', async () => {
  const pretend = "Object.defineProperty(process.versions,'node',{value:'22.9.0'})";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${pretend}` };
  const { exitCode, stderr } = await (await setUp()).kerf(['--help'], { env });
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^kerf needs Node 22\.19 or later, and this is Node 22\.9\.0\..*$/);
});
